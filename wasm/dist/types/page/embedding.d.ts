/**
 * @param {Uint8Array} bytes
 * @returns {Embedded}
 */
export function embed(bytes: Uint8Array): Embedded;
/** @param {Embedded} embedded */
export function extract({ common, length, data, code, variables }: Embedded): Uint8Array<ArrayBuffer>;
export type Embedded = {
    /**
     * the unit for each spelling of one character
     */
    common: number[];
    /**
     * in bytes
     */
    length: number;
    data: string;
    /**
     * all that comes before the data
     */
    code: string;
    /**
     * one character each
     */
    variables: string;
};
