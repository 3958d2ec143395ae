/**
 * Leads `map` on through `earlier`, the map of its source.
 * @param {RawSourceMap} map
 * @param {RawSourceMap} earlier
 * @returns {RawSourceMap}
 */
export function chainMaps(map: RawSourceMap, earlier: RawSourceMap): RawSourceMap;
/**
 * @typedef {{ version: number, sources: string[], names: string[], mappings: string,
 *   sourcesContent?: string[], file?: string, sourceRoot?: string }} RawSourceMap
 * @typedef {number[]} Segment a column; then a source, its line and column; then a name
 */
/** @type {(filename: string, source: string, mappings: string, names?: string) => RawSourceMap} */
export const createMap: (filename: string, source: string, mappings: string, names?: string) => RawSourceMap;
export type RawSourceMap = {
    version: number;
    sources: string[];
    names: string[];
    mappings: string;
    sourcesContent?: string[];
    file?: string;
    sourceRoot?: string;
};
/**
 * a column; then a source, its line and column; then a name
 */
export type Segment = number[];
