// The official compilers behind our interface: `dev` picks the build, and `ssr` the package.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

// A package's entry picks its build from NODE_ENV when first required. compiler-ssr has only one
// build, but takes on that of the packages it requires, so each set gets a module cache of its own.
function load(mode) {
  const takeModules = () => Object.entries(require.cache)
    .filter(([path]) => /@vue.(compiler-(core|dom|ssr)|shared)/.test(path))
    .filter(([path]) => delete require.cache[path])
  const outerModules = takeModules()
  const outerEnvironment = process.env
  process.env = { ...outerEnvironment, NODE_ENV: mode }
  const build = { dom: require('@vue/compiler-dom'), ssr: require('@vue/compiler-ssr') }
  process.env = outerEnvironment
  takeModules()
  Object.assign(require.cache, Object.fromEntries(outerModules))
  return build
}

export const development = load('development')
export const production = load('production')

// In test cases, `customElements: [tags]` stands for a predicate. Also drops unset options, which
// the reference would let override its defaults.
export function expandOptions({ customElements, ...options } = {}) {
  if (customElements) options.isCustomElement = tag => customElements.includes(tag)
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined))
}

export function compile(template, given) {
  const { dev = true, ssr, ...options } = expandOptions(given)
  // compiler-ssr logs an unsafe attribute name, besides reporting it.
  const { error } = console
  console.error = () => {}
  try {
    return (dev ? development : production)[ssr ? 'ssr' : 'dom'].compile(template, options)
  } finally {
    console.error = error
  }
}

export function parse(template, given) {
  const { dev = true, ...options } = expandOptions(given)
  return (dev ? development : production).dom.parse(template, options)
}

// Helpers are symbols in the reference's trees, and names in ours.
export const helperName = symbol =>
  development.dom.helperNameMap[symbol] ?? production.dom.helperNameMap[symbol]
