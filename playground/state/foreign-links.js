// What the links of Vue's own two playgrounds mean here.

import { toProject } from './project.js'
import { isRecord, toState } from './state.js'

// Vue's Template Explorer always compiles with these bindings, and leaves them out of its links.
const EXPLORER_BINDINGS = {
  TestComponent: 'setup-const',
  setupRef: 'setup-ref',
  setupConst: 'setup-const',
  setupLet: 'setup-let',
  setupMaybeRef: 'setup-maybe-ref',
  setupProp: 'props',
  vMySetupDir: 'setup-const',
}
const USES_EXPLORER_BINDING = /test-?component|setup(ref|const|let|mayberef|prop)|my-?setup-?dir/i

/** @param {unknown} link */
export function fromExplorer(link) {
  if (!isRecord(link) || typeof link.src !== 'string') throw new TypeError('it holds no template')
  const options = isRecord(link.options) ? link.options : {}
  const bindings = USES_EXPLORER_BINDING.test(link.src) ? EXPLORER_BINDINGS : undefined
  return toState({
    ...options,
    template: link.src,
    vapor: link.vapor,
    ssr: link.ssr,
    scopeId: Boolean(options.scopeId),
    optimizeImports: options.optimizeImports ?? options.optimizeBindings,
    delimiters: Array.isArray(options.delimiters) ? options.delimiters.join(' ') : undefined,
    bindings: JSON.stringify(options.bindingMetadata ?? bindings, null, 1),
  })
}

/**
 * Besides the files, such a link holds the settings of its own editor, which are left out.
 * @param {Record<string, unknown>} link
 * @param {boolean} isProd
 */
export function fromSfcPlayground(link, isProd) {
  const files = Object.entries(link)
    .filter(([name]) => !/^(import-map\.json|tsconfig\.json|_\w+)$/.test(name))
    .map(([name, text]) => [name.replace(/^src\//, ''), text])
  return toProject({ files: Object.fromEntries(files), isProd })
}
