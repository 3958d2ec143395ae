/**
 * Splits a .vue file into its blocks.
 * @param {string} source
 * @param {SFCParseOptions} [given]
 * @returns {{ descriptor: SFCDescriptor, errors: FileError[] }}
 */
export function parse(source: string, given?: SFCParseOptions): {
    descriptor: SFCDescriptor;
    errors: FileError[];
};
export type SFCParseOptions = {
    filename?: string | undefined;
    sourceMap?: boolean | undefined;
    sourceRoot?: string | undefined;
    pad?: boolean | "line" | "space" | undefined;
    ignoreEmpty?: boolean | undefined;
    /**
     * has no effect: the blocks are always ours to find
     */
    compiler?: unknown;
    templateParseOptions?: CompilerOptions | undefined;
};
export type SFCBlock = {
    type: string;
    content: string;
    attrs: Record<string, string | true>;
    loc: SourceLocation;
    map?: RawSourceMap | undefined;
    lang?: string | undefined;
    src?: string | undefined;
    /**
     * of a template
     */
    ast?: RootNode | undefined;
    /**
     * of a script
     */
    setup?: string | boolean | undefined;
    /**
     * of a style
     */
    scoped?: boolean | undefined;
    /**
     * of a style
     */
    module?: string | boolean | undefined;
};
export type SFCDescriptor = {
    filename: string;
    source: string;
    template: SFCBlock | null;
    script: SFCBlock | null;
    scriptSetup: SFCBlock | null;
    styles: SFCBlock[];
    customBlocks: SFCBlock[];
    cssVars: string[];
    slotted: boolean;
    /**
     * is there only if it is `true`
     */
    vapor?: boolean | undefined;
    shouldForceReload: (imports: Record<string, {
        isUsedInTemplate: boolean;
    }>) => boolean;
};
export type FoundBlock = {
    type: string;
    start: Position;
    end: Position;
    attributes: [name: string, value?: string][];
};
import type { FileError } from './errors.js';
import type { CompilerOptions } from '../core/options.js';
import type { SourceLocation } from '../core/diagnostic.js';
import type { RawSourceMap } from './maps.js';
import type { RootNode } from '../core/tree.js';
import type { Position } from '../core/diagnostic.js';
