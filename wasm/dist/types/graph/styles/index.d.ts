/**
 * @param {Pick<Style, 'content' | 'lang'> & Partial<Style>} style a block, or a whole file
 * @param {SourceFile & { id?: string, isDev?: boolean }} owner that file. A component has an `id`.
 * @param {StyleContext} context
 * @returns {Steps<{ css: string, exports?: Classes, warnings: Diagnostic[] }>} `css` starts with a
 *   line for each `@import` of a whole URL, and has no other.
 */
export function buildStyle(style: Pick<Style, "content" | "lang"> & Partial<Style>, { url, text, id, isDev }: SourceFile & {
    id?: string;
    isDev?: boolean;
}, context: StyleContext): Steps<{
    css: string;
    exports?: Classes;
    warnings: Diagnostic[];
}>;
export type StyleContext = Pick<Context, "settings" | "root" | "read" | "resolve" | "addressOf" | "translate"> & {
    compiler: Compiler;
};
/**
 * One style, with the modules that it composes.
 */
export type Job = {
    context: StyleContext;
    request: StyleRequest;
    /**
     * the imports of whole URLs
     */
    head: string[];
    /**
     * the finished sheets, a composed one before those that need it
     */
    bodies: string[];
    /**
     * by URL; nothing while it is being made
     */
    composed: Map<string, Classes | undefined>;
    warnings: Diagnostic[];
};
import type { Style } from '../../core/unit.js';
import type { SourceFile } from '../../core/diagnostic.js';
import type { Classes } from './modules.js';
import type { Diagnostic } from '../../core/diagnostic.js';
import type { Steps } from '../steps.js';
import type { Context } from '../context.js';
import type { Compiler } from '../../core/bridge.js';
import type { StyleRequest } from './compiler.js';
