// The ways in which every input is compiled. A set's options go on top of the input's own.

const BINDING_TYPES = [
  'data', 'options', 'props', 'props-aliased', 'setup-const', 'setup-reactive-const',
  'literal-const', 'setup-let', 'setup-ref', 'setup-maybe-ref', undefined,
]
const NOT_DECLARABLE = /^(true|false|null|this|__.*)$/

// Real scripts use some types rarely and aliases never, so this deals all types out to the words.
function inventBindings(template) {
  const words = [...new Set(template.match(/[A-Za-z_$][\w$]*/g))]
  const entries = words
    .map((word, index) => [word, BINDING_TYPES[(index + template.length) % BINDING_TYPES.length]])
    .filter(([word, type]) => type && !NOT_DECLARABLE.test(word))
  const aliases = entries
    .filter(([, type]) => type === 'props-aliased')
    .map(([word], index) => [word, index % 2 ? `${word}Prop` : `data-${word}`])
  return { ...Object.fromEntries(entries), __propsAliases: Object.fromEntries(aliases) }
}

const ownBindings = input =>
  input.bindings ?? input.options?.bindingMetadata ?? inventBindings(input.template)
const inventedBindings = input => inventBindings(input.template)

// Wherever UTF-8 bytes, UTF-16 units and columns can be confused.
const withWideText = template => template
  .replace(/\r?\n/g, '\r\n')
  .replaceAll(' class="', ' class="类😀 ')
  .replaceAll('{{', '文字🎉{{')

const prefix = { prefixIdentifiers: true }
const module = { mode: 'module', hoistStatic: true, cacheHandlers: true, scopeId: 'data-v-7ba5' }
const ssr = { ssr: true, mode: 'module', scopeId: 'data-v-7ba5' }
const map = { sourceMap: true }
const inline = { ...module, inline: true }
const client = { ssr: undefined }

export const optionSets = {
  'default': {},
  'prefix': { options: prefix },
  'module': { options: module },
  'ssr': { options: { ssr: true } },
  'ssr-module': { options: { ...ssr, ssrCssVars: '{ "--color": (color) }' } },
  'map': { options: map },
  'map-module': { options: { ...module, ...map } },
  'map-ssr': { options: { ...ssr, ...map } },
  'map-wide': { options: { ...module, ...map }, edit: withWideText },
  'map-ssr-wide': { options: { ...ssr, ...map }, edit: withWideText },
  'bindings': { options: module, bindings: ownBindings },
  'inline': { options: inline, bindings: ownBindings },
  'inline-ts': { options: { ...inline, ...map, isTS: true }, bindings: ownBindings },
  'inline-ssr': { options: { ...ssr, inline: true }, bindings: ownBindings },
  'every-binding': { options: { ...module, isTS: true }, bindings: inventedBindings },
  'every-binding-inline': { options: inline, bindings: inventedBindings },
  'parse': { options: client, tree: 'parse' },
  'parse-wide': { options: { ...client, ...prefix }, edit: withWideText, tree: 'parse' },
  'tree': { options: client, tree: 'transformed' },
  'tree-module': { options: { ...client, ...module }, tree: 'transformed' },
  'tree-ssr': { options: ssr, tree: 'transformed' },
}

// The template and options with which a set compiles a corpus entry or a case.
export function applySet({ options, edit, bindings }, input, dev) {
  return {
    template: edit ? edit(input.template) : input.template,
    options: {
      filename: input.filename,
      ...input.options,
      ...options,
      ...bindings && { bindingMetadata: bindings(input) },
      dev,
    },
  }
}
