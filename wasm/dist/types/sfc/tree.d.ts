/**
 * Gives `object` an ordinary property, whose value is computed when it is first read.
 * @template {object} T
 * @param {T} object
 * @param {string} key
 * @param {() => unknown} compute
 */
export function defineLazy<T extends object>(object: T, key: string, compute: () => unknown): T;
/**
 * The options that decide what a template's tree is.
 * @param {CompilerOptions} [options]
 * @returns {CompilerOptions}
 */
export function parserOptions({ whitespace, comments, delimiters, isCustomElement }?: CompilerOptions): CompilerOptions;
/**
 * A copy of a tree whose nodes someone has had, and so may have changed. Any other is quicker to
 * parse again.
 * @param {any} tree
 */
export function editedTree(tree: any): any;
export function createLazyTree(source: string, block: SFCBlock, options?: CompilerOptions): RootNode;
export function optionsOfTree(tree: object): CompilerOptions;
/** @type {(tree: { source?: string }) => string | undefined} The file that holds it, as edited. */
export const sourceOfTree: (tree: {
    source?: string;
}) => string | undefined;
import type { CompilerOptions } from '../core/options.js';
import type { SFCBlock } from './parse.js';
import type { RootNode } from '../core/tree.js';
