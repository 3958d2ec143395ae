export const END_OF_FIELDS: -1;
export class Reader {
    /** @param {(twin: Twin, name: string) => unknown} reveal has the module send a hidden field */
    constructor(reveal: (twin: Twin, name: string) => unknown);
    source: string;
    /** @type {Twin[]} By id, from 1. */
    twins: Twin[];
    /** @type {Int32Array} */
    words: Int32Array;
    at: number;
    reveal: (twin: Twin, name: string) => unknown;
    text(address: number, length: number): string;
    readWord(): number;
    /** @returns {any} a twin for an object */
    read(): any;
    readItems(count?: number): any[];
    hide(twin: Twin, name: string): void;
    /** Arrays change in place, since a transform may hold them. */
    readUpdate(): void;
    #private;
}
import { Twin } from './twin.js';
