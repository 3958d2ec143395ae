/** @typedef {{ text: string, length: number, byRank: number[] }} Embedded */
/**
 * @param {Uint8Array} bytes
 * @returns {Embedded}
 */
export function embed(bytes: Uint8Array): Embedded;
/** @param {Embedded} embedded */
export function extract({ text, length, byRank }: Embedded): Uint8Array<ArrayBuffer>;
export type Embedded = {
    text: string;
    length: number;
    byRank: number[];
};
