/**
 * Gives the TypeScript that resolves aliases and packages. It is loaded when first needed.
 * @param {() => any} load
 */
export function registerTS(load: () => any): void;
/**
 * To be called when a file has changed, appeared or gone.
 * @type {(filename: string) => void}
 */
export const invalidateTypeCache: (filename: string) => void;
export function filesFrom(fs?: FileSystem): {
    readFile(memory: import("../core/instance.js").Memory, ...numbers: number[]): number;
    copyFile(memory: import("../core/instance.js").Memory, to: number): void;
};
import type { FileSystem } from './files-resolve.js';
