/**
 * For a request's `host`.
 * @param {FileReader} find
 */
export function fileImports(find: FileReader): {
    readFile(memory: Memory, ...numbers: number[]): number;
    copyFile(memory: Memory, to: number): void;
};
/**
 * `status` is a `FileStatus` of src/component/script/files.h.
 */
export type FileAnswer = {
    status: number;
    path?: string;
    text?: string | Uint8Array;
};
/**
 * With no importer, the specifier is a path.
 */
export type FileReader = (importer: string, specifier: string) => FileAnswer;
import type { Memory } from '../core/instance.js';
