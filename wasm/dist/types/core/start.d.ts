/**
 * Keeps the compiler of one of the package's entries.
 * @param {() => URL} ownFile
 * @param {number} [task] that a module which is given in its place must have
 * @param {string} [refusal] if it has not
 */
export function createStarter(ownFile: () => URL, task?: number, refusal?: string): {
    /**
     * Starts the given module. Without one it finds its own file, unless it has a module already.
     * @param {ModuleSource | null} [source]
     * @returns {Promise<Compiler>}
     */
    start(source?: ModuleSource | null): Promise<Compiler>;
    /** Node can read the file at once, so it needs no `start`. Elsewhere there may be nothing. */
    current(): Compiler;
};
/** @import { Compiler } from './bridge.js' */
/** @import { ModuleSource } from './load.js' */
/** @type {(source: ModuleSource | (() => URL)) => Promise<Compiler>} */
export const startModule: (source: ModuleSource | (() => URL)) => Promise<Compiler>;
/** @type {(bytes: BufferSource) => Compiler} */
export const startModuleNow: (bytes: BufferSource) => Compiler;
/** @type {(compiler: Compiler, task: number) => boolean} */
export const hasTask: (compiler: Compiler, task: number) => boolean;
import type { Compiler } from './bridge.js';
import type { ModuleSource } from './load.js';
