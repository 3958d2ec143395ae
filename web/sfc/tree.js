// The tree of a descriptor's template. Most callers only pass it on, so it is built when read.
import * as C from '../generated/convention.js'
import { toRequest } from '../core/options.js'
import { deepCopy } from '../plugins/copy.js'
import { readTree } from '../core/tree.js'
import { withEdits } from './edits.js'
import { run } from './module.js'

/**
 * @import { CompilerOptions } from '../core/options.js'
 * @import { RootNode } from '../core/tree.js'
 * @import { SFCBlock } from './parse.js'
 */

/** @type {WeakMap<object, CompilerOptions>} What each tree was parsed with. */
const parsedWith = new WeakMap()
/** @type {WeakMap<object, SFCBlock>} */
const blockOfTree = new WeakMap()

/**
 * Gives `object` an ordinary property, whose value is computed when it is first read.
 * @template {object} T
 * @param {T} object
 * @param {string} key
 * @param {() => unknown} compute
 */
export function defineLazy(object, key, compute) {
  const kind = { enumerable: true, configurable: true }
  /** @param {unknown} value */
  function settle(value) {
    Object.defineProperty(object, key, { ...kind, writable: true, value })
    return value
  }
  return Object.defineProperty(object, key, { ...kind, get: () => settle(compute()), set: settle })
}

/**
 * The options that decide what a template's tree is.
 * @param {CompilerOptions} [options]
 * @returns {CompilerOptions}
 */
export function parserOptions({ whitespace, comments, delimiters, isCustomElement } = {}) {
  return { whitespace, comments, delimiters, isCustomElement }
}

/**
 * The `parserOptions` of a tree from `parse`; none for one from elsewhere.
 * @param {object} tree
 */
export const optionsOfTree = tree => parsedWith.get(tree) ?? {}

/**
 * A copy of a tree whose nodes someone has had, and so may have changed. Any other is quicker to
 * parse again.
 * @param {any} tree
 */
export function editedTree(tree) {
  const hasNodes = Object.getOwnPropertyDescriptor(tree, 'children')?.value && !tree.transformed
  return hasNodes ? deepCopy([tree])[0] : undefined
}

/** @type {(tree: { source?: string }) => string | undefined} The file that holds it, as edited. */
export const sourceOfTree = tree =>
  tree.source && withEdits(tree.source, [blockOfTree.get(tree) ?? null])

/** @type {(source: string, block: SFCBlock, options?: CompilerOptions) => RootNode} */
export function createLazyTree(source, block, given) {
  const options = parserOptions(given)
  const nowhere = () => ({ line: 1, column: 1, offset: 0 })
  const tree = {
    type: 0, source, children: [], helpers: new Set(), components: [], directives: [], hoists: [],
    imports: [], cached: [], temps: 0, codegenNode: undefined,
    loc: { start: nowhere(), end: nowhere(), source: '' },
  }
  parsedWith.set(tree, options)
  blockOfTree.set(tree, block)
  return /** @type {any} */ (defineLazy(tree, 'children', () => {
    const request = toRequest({ ...options, prefixIdentifiers: true })
    request.options[C.SETTING_WHOLE_FILE] = true
    return readTree(run(C.TASK_PARSE_TREE, source, request).tree, source).children
  }))
}
