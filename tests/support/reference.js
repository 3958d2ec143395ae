// The official compilers behind our interface: `dev` picks a build; `ssr` or `vapor`, a package.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

// A package's entry picks its build from NODE_ENV when first required. compiler-ssr has only one
// build, but takes on that of the packages it requires, so each set gets a module cache of its own.
function load(mode, packages = ['dom', 'ssr']) {
  const takeModules = () => Object.entries(require.cache)
    .filter(([path]) => /@vue.(compiler-(core|dom|ssr|vapor)|shared)/.test(path))
    .filter(([path]) => delete require.cache[path])
  const outerModules = takeModules()
  const outerEnvironment = process.env
  process.env = { ...outerEnvironment, NODE_ENV: mode }
  const build = Object.fromEntries(packages.map(name => [name, require(`@vue/compiler-${name}`)]))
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

let vaporCompiler

// It crashes on any expression without prefixing, and has one build, but for the parser's default.
// That parser stays inside a v-pre or a <pre> that the template before has left open.
function compileForVapor(template, options, dev) {
  if (vaporCompiler?.parse('{{ a }}  b').children[1]?.content !== ' b') {
    vaporCompiler = load('development', ['vapor']).vapor
  }
  return vaporCompiler.compile(template, { comments: dev, ...options, prefixIdentifiers: true })
}

export function compile(template, given) {
  const { dev = true, ssr, vapor, ...options } = expandOptions(given)
  if (vapor) return compileForVapor(template, options, dev)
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
