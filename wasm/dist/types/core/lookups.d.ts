/** Serves one request, and keeps an account of it. */
export class Lookups {
    /** @param {Partial<UnitOptions>} options */
    constructor(options: Partial<UnitOptions>);
    /** @type {Read[]} */
    reads: Read[];
    /** @type {Need[]} */
    needs: Need[];
    /** For a request's `host`. */
    imports: {
        /** @type {(memory: Memory, ...numbers: number[]) => number} */
        lookUp: (memory: Memory, ...numbers: number[]) => number;
        /** @type {(memory: Memory, part: number, to: number) => number} */
        copyAnswer: (memory: Memory, part: number, to: number) => number;
    };
    #private;
}
export type Answer = [status: number, path?: string, text?: string];
import type { Read } from './unit.js';
import type { Need } from './unit.js';
import type { Memory } from './instance.js';
import type { UnitOptions } from './unit.js';
