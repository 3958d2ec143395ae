/**
 * Gives the imports to instantiate a module with, and a function that takes the exports.
 * @param {EntityDecoder} decodeEntity
 * @returns {[Imports, (exports: Exports) => Instance]}
 */
export function prepareInstance(decodeEntity: EntityDecoder): [Imports, (exports: Exports) => Instance];
/**
 * What an import can do with the module's memory.
 */
export type Memory = {
    /**
     * valid until the module runs again
     */
    bytes: () => Uint8Array;
    /**
     * likewise
     */
    words: () => Int32Array;
    read: (at: number, length: number) => string;
    /**
     * gives the length in bytes
     */
    write: (at: number, text: string) => number;
    diagnostic: (at: number) => Report;
    /**
     * calls the module with no request
     */
    reenter: () => unknown;
};
export type Exports = {
    memory: {
        buffer: ArrayBuffer;
        grow(pages: number): unknown;
    };
    compile: (...numbers: number[]) => number;
};
export type Imports = {
    host: Record<string, (...numbers: number[]) => any>;
};
export type Run = (template: string, request: Request) => Reply | undefined;
export type Instance = {
    run: Run;
    isReusable: () => boolean;
};
import type { EntityDecoder } from './bridge.js';
import type { Report } from './diagnostic.js';
import type { Request } from './bridge.js';
import type { Reply } from './bridge.js';
