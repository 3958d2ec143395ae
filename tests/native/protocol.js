// Speaks to driver.c, whose first comment gives the format.
import { readFileSync } from 'node:fs'

// The numbers come from the header, so that they cannot drift from it.
const header = readFileSync(new URL('../../src/syntax/options.h', import.meta.url), 'utf8')
const enumerators = prefix =>
  Array.from(header.matchAll(new RegExp(`^  ${prefix}_(\\w+)`, 'gm')), match => match[1])
const [OPTIONS, TEXTS, BINDINGS] = ['OPTION', 'TEXT', 'BINDING'].map(enumerators)

const field = (text = '') => `${Buffer.byteLength(text)}:${text}`

function encodeFlags(options) {
  const isOn = {
    DEV: options.dev,
    PREFIX_IDENTIFIERS: options.prefixIdentifiers,
    HOIST_STATIC: options.hoistStatic,
    CACHE_HANDLERS: options.cacheHandlers,
    COMMENTS: options.comments ?? options.dev,
    PRESERVE_WHITESPACE: options.whitespace === 'preserve',
    CUSTOM_ELEMENTS: options.customElements,
    FUNCTION_MODE: options.mode === 'function',
    NOT_SLOTTED: options.slotted === false,
    MODULE_MODE: options.mode === 'module',
    OPTIMIZE_IMPORTS: options.optimizeImports,
    SSR: options.ssr,
    SOURCE_MAP: options.sourceMap,
    BINDINGS: options.bindingMetadata,
    NOT_SCRIPT_SETUP: options.bindingMetadata?.__isScriptSetup === false,
    INLINE: options.inline,
    IS_TS: options.isTS,
    TYPESCRIPT_PLUGIN: options.expressionPlugins?.length,
    TARGET_3_0: options.target === '3.0',
  }
  return OPTIONS.reduce((flags, name, bit) => isOn[name] ? flags | 1 << bit : flags, 0)
}

function encodeTexts(options) {
  const texts = {
    OPEN_DELIMITER: options.delimiters?.[0],
    CLOSE_DELIMITER: options.delimiters?.[1],
    SCOPE_ID: options.scopeId,
    FILENAME: options.filename,
    RUNTIME_GLOBAL_NAME: options.runtimeGlobalName,
    RUNTIME_MODULE_NAME: options.runtimeModuleName,
    SSR_RUNTIME_MODULE_NAME: options.ssrRuntimeModuleName,
    SSR_CSS_VARS: options.ssrCssVars,
  }
  return TEXTS.slice(0, TEXTS.indexOf('OPTION_COUNT')).map(name => field(texts[name])).join('')
}

function encodeBindings({ __isScriptSetup, __propsAliases, ...types } = {}) {
  const records = Object.entries(types).map(([name, type]) => {
    const number = BINDINGS.indexOf(type.toUpperCase().replaceAll('-', '_'))
    const prop = type === 'props-aliased' ? __propsAliases?.[name] : undefined
    return `${field(name)}${number} ${field(prop)}`
  })
  return `${records.length} ${records.join('')}`
}

export const encodeRequest = ({ template, options }) =>
  `${encodeFlags(options)} ${encodeTexts(options)}${field(options.customElements?.join(' '))}` +
  `${encodeBindings(options.bindingMetadata)}${field(template)}`

export function decodeAnswers(bytes) {
  let at = 0
  function number(terminator = ' ') {
    const start = at
    at = bytes.indexOf(terminator, at) + 1
    return Number(bytes.toString('latin1', start, at - 1))
  }
  function text() {
    const length = number(':')
    return bytes.toString('utf8', at, at += length)
  }
  const answers = []
  while (at < bytes.length) {
    answers.push({
      code: text(),
      preamble: text(),
      mappings: text(),
      names: text(),
      diagnostics: Array.from({ length: number() }, () => [number(), number(), number()]),
    })
  }
  return answers
}
