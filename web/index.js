// The package's main entry: Vue's template compiler, by the official names.
import { createCompiler } from './bridge.js'
import { decodeEntityInDocument } from './entities.js'
import { loadModule } from './load.js'
import { PARSE_TREE, TRANSFORMED_TREE, fullProfileFeatures, toRequest } from './options.js'
import { readTree } from './tree.js'

export { generateCodeFrame } from './code-frame.js'

/**
 * @typedef {import('./options.js').CompilerOptions} CompilerOptions
 * @typedef {import('./options.js').BindingMetadata} BindingMetadata
 * @typedef {import('./bridge.js').CompilerError} CompilerError
 * @typedef {import('./bridge.js').SourceLocation} SourceLocation
 * @typedef {import('./load.js').ModuleSource} ModuleSource
 * @typedef {import('./tree.js').RootNode} RootNode
 * @typedef {import('./tree.js').Node} Node
 * @typedef {{ version: number, sources: string[], names: string[], mappings: string,
 *   sourcesContent: string[] }} RawSourceMap
 * @typedef {{ code: string, preamble: string, map?: RawSourceMap, readonly ast: RootNode }}
 *   CodegenResult
 */

/** @import { Compiler, Reply, Request } from './bridge.js' */

const defaultUrl = () => new URL('../wasm/dist/compiler.wasm', import.meta.url)

/** @type {Compiler | undefined} */
let current

/** @param {WebAssembly.Module} module */
const use = module => (current = createCompiler(module, decodeEntityInDocument))

/**
 * Loads the module. Without a source it finds compiler.wasm itself, unless one is loaded already.
 * @param {ModuleSource} [source]
 * @returns {Promise<void>}
 */
export async function init(source) {
  if (source == null && current) return
  const module = await loadModule(source ?? defaultUrl())
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'compile')) {
    throw new TypeError('vuewasm: this module is neither compiler.wasm nor runtime.wasm.')
  }
  // Another call may have given its own source in the meantime.
  if (source != null || !current) use(module)
}

/** Node can read the module at once, so it needs no `init`. */
function currentCompiler() {
  if (current) return current
  const fs = globalThis.process?.getBuiltinModule?.('node:fs')
  if (!fs) throw new Error('vuewasm: call `await init()` before compile or parse.')
  return use(new WebAssembly.Module(fs.readFileSync(defaultUrl())))
}

/** @type {(compiler: Compiler, template: string, request: Request) => Reply} */
function run(compiler, template, request) {
  if (typeof template !== 'string') throw new TypeError('vuewasm: the template must be a string.')
  const reply = compiler(template, request)
  if (reply) return reply
  const missing = fullProfileFeatures(request).join(', ')
  throw new TypeError(`vuewasm: the lean runtime.wasm does not have ${missing}. Use compiler.wasm.`)
}

/** @type {(diagnostics: CompilerError[], options: CompilerOptions) => void} */
function deliver(diagnostics, { onError, onWarn }) {
  for (const diagnostic of diagnostics) {
    if (diagnostic.code && !onError) throw diagnostic
    if (diagnostic.code) onError?.(diagnostic)
    else if (onWarn) onWarn(diagnostic)
    else console.warn(`[Vue warn] ${diagnostic.message}`)
  }
}

class CompileResult {
  /** @type {RootNode | undefined} */
  #ast
  #compiler
  #template
  #request

  /**
   * @param {Compiler} compiler
   * @param {string} template
   * @param {CompilerOptions} options
   */
  constructor(compiler, template, options) {
    this.#compiler = compiler
    this.#template = template
    this.#request = toRequest(options)
    const reply = run(compiler, template, this.#request)
    if (reply.diagnostics.length) deliver(reply.diagnostics, options)
    this.code = reply.code
    /** With `inline`, what has to stand before `setup`. */
    this.preamble = reply.preamble
    /** @type {RawSourceMap | undefined} */
    this.map = undefined
    if (!options.sourceMap) return
    this.map = {
      version: 3,
      sources: [options.filename ?? 'template.vue.html'],
      names: reply.names ? reply.names.split(',') : [],
      mappings: reply.mappings,
      sourcesContent: [template],
    }
  }

  /**
   * The transformed tree. The first access compiles again to get it.
   * @returns {RootNode}
   */
  get ast() {
    if (this.#ast) return this.#ast
    const request = { ...this.#request, flags: this.#request.flags | TRANSFORMED_TREE }
    const json = run(this.#compiler, this.#template, request).code
    return (this.#ast = readTree(json, this.#template))
  }
}

/**
 * Compiles a template to the code of its render function.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {CodegenResult}
 */
export function compile(template, options) {
  return new CompileResult(currentCompiler(), template, options ?? {})
}

/**
 * Parses a template to its tree, with no transform.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {RootNode}
 */
export function parse(template, options) {
  const request = toRequest(options ?? {})
  request.flags |= PARSE_TREE
  const reply = run(currentCompiler(), template, request)
  deliver(reply.diagnostics, options ?? {})
  return readTree(reply.code, template)
}
