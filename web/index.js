// The package's main entry: Vue's template compiler, by the official names.
import { toCompilerError } from './core/diagnostic.js'
import * as C from './generated/convention.js'
import { fullProfileFeatures, toRequest } from './core/options.js'
import { createStarter, hasTask } from './core/start.js'
import { logWarning, throwError } from './plugins/context.js'
import { attachTransforms } from './plugins/session.js'
import { readTree } from './core/tree.js'

export { generateCodeFrame } from './core/code-frame.js'

/**
 * @typedef {import('./core/options.js').CompilerOptions} CompilerOptions
 * @typedef {import('./core/options.js').BindingMetadata} BindingMetadata
 * @typedef {import('./core/diagnostic.js').CompilerError} CompilerError
 * @typedef {import('./core/diagnostic.js').SourceLocation} SourceLocation
 * @typedef {import('./core/load.js').ModuleSource} ModuleSource
 * @typedef {import('./core/tree.js').RootNode} RootNode
 * @typedef {import('./core/tree.js').Node} Node
 * @typedef {import('./plugins/context.js').NodeTransform} NodeTransform
 * @typedef {import('./plugins/context.js').DirectiveTransform} DirectiveTransform
 * @typedef {import('./plugins/context.js').Context} TransformContext
 * @typedef {{ version: number, sources: string[], names: string[], mappings: string,
 *   sourcesContent: string[] }} RawSourceMap
 * @typedef {{ kind: typeof SPAN_KINDS[number], start: number, end: number, codeStart: number,
 *   codeEnd: number }} Span
 * @typedef {{ code: string, preamble: string, map?: RawSourceMap, spans?: Span[],
 *   readonly ast: RootNode }} CodegenResult
 */

/** @import { Compiler, Reply, Request } from './core/bridge.js' */
/** @import { Report } from './core/diagnostic.js' */

/** In the order of `SpanKind` in src/template/tree/trace.h. */
const SPAN_KINDS = /** @type {const} */ (
  ['element', 'attribute', 'directive', 'text', 'comment', 'interpolation', 'expression'])

const defaultUrl = () => new URL('../wasm/dist/compiler.wasm', import.meta.url)

const usual = createStarter(defaultUrl, C.TASK_TEMPLATE,
  'vuewasm: this module is neither compiler.wasm, runtime.wasm nor sfc.wasm.')

// Only sfc.wasm runs users' transforms and takes trees. A bundler must not see its address, or it
// would copy that too.
const besideUsual = createStarter(() => new URL('sfc.wasm', defaultUrl()))
/** @type {Compiler | undefined} */
let large

/**
 * Loads the module. Without a source it finds compiler.wasm itself, unless one is loaded already.
 * @param {ModuleSource} [source]
 * @returns {Promise<void>}
 */
export async function init(source) {
  const compiler = await usual.start(source)
  if (hasTask(compiler, C.TASK_SCRIPT)) large = compiler
}

function currentCompiler() {
  const compiler = usual.current()
  if (!compiler) throw new Error('vuewasm: call `await init()` before compile or parse.')
  return compiler
}

/** @param {string} [needs] */
function largeCompiler(needs = 'nodeTransforms, directiveTransforms, transform, generate and ' +
  'compiling a tree need') {
  large ??= besideUsual.current()
  if (large) return large
  throw new TypeError(
    `vuewasm: ${needs} sfc.wasm. Pass the address of vuewasm/sfc.wasm to \`await init(…)\`.`)
}

/** @type {(compiler: Compiler, template: string, request: Request) => Reply} */
function run(compiler, template, request) {
  const reply = compiler(template, request)
  if (reply) return reply
  const missing = fullProfileFeatures(request).join(', ')
  throw new TypeError(`vuewasm: the lean runtime.wasm does not have ${missing}. Use compiler.wasm.`)
}

/** @type {(diagnostic: Report, options: CompilerOptions) => void} */
function deliver(diagnostic, { onError, onWarn }) {
  const handle = diagnostic.code ? onError ?? throwError : onWarn ?? logWarning
  handle(toCompilerError(diagnostic))
}

/**
 * Without `onError` the first error is thrown, so the module need not look for more.
 * @type {(options: CompilerOptions, task: number) => Request}
 */
function requestFor(options, task) {
  const request = toRequest(options, task)
  request.options[C.OPTION_FIRST_ERROR] = !options.onError
  return request
}

/** @type {(tree: any, isTransformed: boolean, expected: string) => string} gives its template */
function checkTree(tree, isTransformed, expected) {
  if (tree?.type !== C.NODE_ROOT) throw new TypeError(`vuewasm: ${expected}.`)
  if (typeof (tree.source ?? '') !== 'string') {
    throw new TypeError('vuewasm: `source` of the root must be a string.')
  }
  if (!!tree.transformed === isTransformed) return tree.source ?? ''
  throw new TypeError(isTransformed
    ? 'vuewasm: this tree is not `transformed`. Call transform before generate.'
    : 'vuewasm: this tree is `transformed` already. Pass it to generate, or parse again.')
}

/** @type {(options: CompilerOptions | undefined, what: string) => void} */
function refuseVapor(options, what) {
  if (options?.vapor) throw new TypeError(`vuewasm: ${what} does not work with the option vapor.`)
}

/**
 * Runs the stages that users' code takes part in.
 * @type {(template: string, tree: RootNode | undefined, request: Request,
 *   options: CompilerOptions) => [Reply, () => RootNode]}
 */
function runWithUser(template, tree, request, options) {
  const report = (/** @type {Report} */ diagnostic) => deliver(diagnostic, options)
  const compiler = largeCompiler()
  /** @param {Request['host']} host */
  const rerun = host => compiler(template, { ...request, host })
  const transformed = attachTransforms(request, options, { tree, report, rerun })
  const reply = run(compiler, template, request)
  for (const diagnostic of reply.diagnostics) report(diagnostic)
  return [reply, transformed]
}

/** @type {(json: string) => Span[]} */
function readSpans(json) {
  const numbers = JSON.parse(json)
  return Array.from({ length: numbers.length / 5 }, (_, index) => {
    const [kind, start, end, codeStart, codeEnd] = numbers.slice(5 * index, 5 * index + 5)
    return { kind: SPAN_KINDS[kind], start, end, codeStart, codeEnd }
  })
}

class CompileResult {
  #ast

  /**
   * @param {Reply} reply
   * @param {string} template
   * @param {CompilerOptions} options
   * @param {RootNode | (() => RootNode)} ast
   */
  constructor(reply, template, options, ast) {
    this.#ast = ast
    this.code = reply.code
    /** With `inline`, what has to stand before `setup`. */
    this.preamble = reply.preamble
    /** @type {RawSourceMap | undefined} */
    this.map = undefined
    if (options.spans) this.spans = readSpans(reply.spans)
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
   * The transformed tree. Unless there is one already, the first access compiles again to get it.
   * @returns {RootNode}
   */
  get ast() {
    if (typeof this.#ast === 'function') this.#ast = this.#ast()
    return this.#ast
  }
}

/**
 * Compiles a template, or a tree from `parse`, to the code of its render function.
 * @param {string | Node} input
 * @param {CompilerOptions} [given]
 * @returns {CodegenResult}
 */
export function compile(input, given) {
  const options = given ?? {}
  const request = requestFor(options, C.TASK_TEMPLATE)
  const tree = typeof input === 'string' ? undefined : /** @type {RootNode} */ (input)
  const template = typeof input === 'string'
    ? input
    : checkTree(tree, false, 'the template must be a string, or a tree from parse')
  if (tree) refuseVapor(options, 'compiling a tree')
  if (tree || request.options[C.OPTION_USER_TRANSFORMS]) {
    const [reply, root] = runWithUser(template, tree, request, options)
    return new CompileResult(reply, template, options, root)
  }
  const compiler = options.vapor ? largeCompiler('the option vapor needs') : currentCompiler()
  const reply = run(compiler, template, request)
  for (const diagnostic of reply.diagnostics) deliver(diagnostic, options)
  return new CompileResult(reply, template, options, () => {
    refuseVapor(options, '`ast`')
    request.task = C.TASK_TRANSFORMED_TREE
    request.options[C.OPTION_FIRST_ERROR] = true
    return readTree(run(compiler, template, request).tree, template)
  })
}

/**
 * The first stage: parses a template to its tree.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {RootNode}
 */
export function parse(template, options) {
  const request = requestFor(options ?? {}, C.TASK_PARSE_TREE)
  if (typeof template !== 'string') throw new TypeError('vuewasm: the template must be a string.')
  request.options[C.OPTION_USER_TRANSFORMS] = request.options[C.OPTION_VAPOR] = false
  const reply = run(currentCompiler(), template, request)
  for (const diagnostic of reply.diagnostics) deliver(diagnostic, options ?? {})
  return readTree(reply.tree, template)
}

/**
 * The second stage: runs the built-in steps and the options' transforms on a tree, in place.
 * @param {RootNode} tree
 * @param {CompilerOptions} [options]
 * @returns {void}
 */
export function transform(tree, options) {
  const request = requestFor(options ?? {}, C.TASK_TRANSFORMED_TREE)
  refuseVapor(options, 'transform')
  const template = checkTree(tree, false, 'transform takes a tree from parse')
  runWithUser(template, tree, request, options ?? {})
}

/**
 * The third stage: writes the code of a transformed tree, which it leaves as it is.
 * @param {RootNode} tree
 * @param {CompilerOptions} [given]
 * @returns {CodegenResult}
 */
export function generate(tree, given) {
  const options = given ?? {}
  const request = toRequest(options)
  refuseVapor(options, 'generate')
  const template = checkTree(tree, true, 'generate takes a tree from parse and transform')
  if (!tree.ssrHelpers !== !options.ssr) {
    throw new TypeError('vuewasm: the option ssr must be the same for transform and generate.')
  }
  if (options.spans) throw new TypeError('vuewasm: the option spans works only with compile.')
  attachTransforms(request, options, { tree, isTransformed: true })
  return new CompileResult(run(largeCompiler(), template, request), template, options, tree)
}
