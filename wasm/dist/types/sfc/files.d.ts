export function flagsFor(access: FileAccess): Flags;
/**
 * To be called when a tsconfig.json or a package.json has changed, or a file has appeared.
 * @type {(filename: string) => void}
 */
export const invalidateTypeCache: (filename: string) => void;
/**
 * The official compiler needs TypeScript for aliases and packages. This one does not.
 * @type {(load: () => any) => void}
 */
export const registerTS: (load: () => any) => void;
export function toRelativePath(url: string): string;
export function readerOf(access: FileAccess): (/** @type {FileRequest} */ request: FileRequest) => SourceFile | {
    refusal: string;
} | undefined;
export type FileHost = ReturnType<typeof createFileHost>;
export type Flags = {
    verbatimModuleSyntax?: boolean;
    useDefineForClassFields?: boolean;
};
export type FileAccess = {
    filename: string;
    /**
     * for imported types and `src`; by default the disk
     */
    fs?: FileSystem | undefined;
    /**
     * as in Vite, ahead of tsconfig.json
     */
    alias?: Settings["alias"];
};
import type { SourceFile } from '../core/diagnostic.js';
import type { FileRequest } from '../core/unit.js';
import { createFileHost } from './file-host.js';
import type { FileSystem } from './file-host.js';
import type { Settings } from '../graph/settings.js';
