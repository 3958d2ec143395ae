import * as vuewasm from 'vuewasm'
import { assertNoFailures, compare, diffResults, run } from '../support/compare.js'

export const MODULE = { mode: 'module', hoistStatic: true, cacheHandlers: true }
export const SSR = { mode: 'module', ssr: true }

/** The three stages behind the interface of `compile`. */
export const staged = {
  compile(template, options) {
    const tree = vuewasm.parse(template, options)
    vuewasm.transform(tree, options)
    return vuewasm.generate(tree, options)
  },
}

export const fromTree = {
  compile: (template, options) => vuewasm.compile(vuewasm.parse(template, options), options),
}

/** How another way to compile differs from `compile`. */
export function diffFromCompile(compiler, template, options, tree) {
  const diff = diffResults(...[vuewasm, compiler].map(way => run(way, template, options, tree)))
  return diff && { template, options, diff }
}

/** With the official compiler, under each of the option sets. */
export function assertOfficial(template, options, sets = [{}, MODULE, SSR]) {
  assertNoFailures(sets.flatMap(set => compare(template, { ...set, ...options }) ?? []))
}
