// Random options for a template. They are plain data, so that a failure can be printed and shrunk.

const BINDING_TYPES = [
  'data', 'options', 'props', 'props-aliased', 'setup-const', 'setup-reactive-const',
  'literal-const', 'setup-let', 'setup-ref', 'setup-maybe-ref',
]
const NOT_DECLARABLE = /^(true|false|null|this|__.*)$/
const ASSETS = ['Foo', 'foo', 'MyComp', 'myComp', 'vFoo', 'VFoo', 'vMyDir']
const DELIMITERS = [['[[', ']]'], ['${', '}'], ['<%', '%>'], ['{', '}'], ['%', '%'], ['«', '»']]
const FILENAMES = ['Foo.vue', '/a/my-comp.vue', 'C:\\a\\Foo.vue', 'foo.vue?x=1', 'Foo', 'é.vue']

function randomBindings({ chance, pick }, template) {
  const bindings = {}
  const aliases = {}
  const names = [...new Set(template.match(/[A-Za-z_$][\w$]*/g)), pick(ASSETS), pick(ASSETS)]
  for (const name of names) {
    if (chance(0.3) || NOT_DECLARABLE.test(name)) continue
    bindings[name] = pick(BINDING_TYPES)
    if (bindings[name] === 'props-aliased') aliases[name] = pick(['prop', 'a-prop'])
  }
  if (chance(0.15)) bindings.__isScriptSetup = chance(0.5)
  return { ...bindings, __propsAliases: aliases }
}

export const randomDelimiters = ({ chance, pick }) => (chance(0.06) ? pick(DELIMITERS) : undefined)

export function randomOptions(dice, template, delimiters) {
  const { chance, pick } = dice
  const options = delimiters ? { delimiters } : {}
  const set = (probability, name, ...values) => {
    if (chance(probability)) options[name] = pick(values)
  }
  set(0.3, 'ssr', true)
  set(0.45, 'mode', 'module', 'module', 'module', 'module', 'function')
  set(0.45, 'prefixIdentifiers', true)
  const isModule = options.mode === 'module'
  const isPrefixed = isModule || options.prefixIdentifiers || options.ssr
  set(0.55, 'hoistStatic', true)
  set(isPrefixed ? 0.5 : 0.02, 'cacheHandlers', true)
  set(isModule || options.ssr ? 0.4 : 0.02, 'scopeId', 'data-v-1')
  set(0.35, 'dev', false)
  set(0.25, 'sourceMap', true)
  set(0.2, 'comments', true, false)
  set(0.15, 'whitespace', 'preserve', 'preserve', 'condense')
  set(0.1, 'slotted', true, false)
  set(0.15, 'isTS', true)
  set(0.05, 'expressionPlugins', ['typescript'], [])
  set(0.15, 'customElements', ['x-a', 'my-comp'], ['Foo', 'div', 'input'])
  set(0.15, 'filename', ...FILENAMES)
  set(0.05, 'optimizeImports', true)
  set(0.02, 'hmr', true)
  set(0.03, 'runtimeModuleName', 'my-vue', 'a"b')
  set(0.03, 'runtimeGlobalName', 'MyVue')
  set(0.03, 'ssrRuntimeModuleName', 'my-renderer')
  set(options.ssr ? 0.2 : 0.01, 'ssrCssVars', '{ "--a": (a) }', '{\n  "--b": (b.c + foo)\n}', '')
  if (chance(isPrefixed ? 0.35 : 0.03)) options.bindingMetadata = randomBindings(dice, template)
  set(options.bindingMetadata ? 0.6 : 0.02, 'inline', true)
  return options
}

// Which tree to compare, if any: see `run` in ../support/compare.js.
export function randomTree({ chance }, options) {
  if (chance(0.94)) return undefined
  return options.ssr || chance(0.6) ? 'transformed' : 'parse'
}
