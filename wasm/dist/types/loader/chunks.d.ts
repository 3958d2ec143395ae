export function importHot(option: HotOption): Promise<HotChunk | undefined>;
/** @returns {Promise<typeof import('./workers/index.js')>} */
export function importWorkers(): Promise<typeof import("./workers/index.js")>;
export function isLocal(url: string): boolean;
export type HotChunk = typeof import("./hot/index.js");
/**
 * the module itself serves a page that cannot fetch it
 */
export type HotOption = boolean | HotChunk;
