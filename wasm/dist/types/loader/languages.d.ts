/**
 * @param {Languages} languages
 * @param {string} language
 * @param {SourceFile} source
 * @param {string} [text] a block of the source, by default all of it
 */
export function translate(languages: Languages, language: string, source: SourceFile, text?: string): Promise<string>;
export const isScript: (extension: string) => boolean;
export const isStyle: (extension: string) => boolean;
export const isAsset: (extension: string) => boolean;
/** Those that need no compiler of the user's. A browser understands most of what PostCSS does. */
export const isBuiltIn: (extension: string) => boolean;
/**
 * By the `lang` of a block or the extension of a file. Each gives CSS for a style, HTML for a
 * template, and otherwise a JavaScript module.
 */
export type Languages = Record<string, (text: string, url: string) => string | Promise<string>>;
import type { SourceFile } from './errors.js';
