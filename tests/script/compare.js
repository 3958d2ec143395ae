// Runs a case through a compiler's `parse` and `compileScript`, and keeps what must be identical.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

let filesOfCase

// The official compiler reads what a tsconfig.json extends through TypeScript, not through `fs`.
function typeScriptWithFiles() {
  const ts = require('typescript')
  const readFile = path => filesOfCase?.[path] ?? ts.sys.readFile(path)
  return { ...ts, sys: { ...ts.sys, readFile, fileExists: path => readFile(path) !== undefined } }
}

// Its packages pick their build from NODE_ENV, so each build gets a module cache of its own.
function load(mode, entry) {
  const takeModules = () => Object.entries(require.cache)
    .filter(([path]) => /@vue.(compiler-\w+|shared)/.test(path) && delete require.cache[path])
  const [outerModules, outerEnvironment] = [takeModules(), process.env]
  process.env = { ...outerEnvironment, NODE_ENV: mode }
  const compiler = require(entry)
  process.env = outerEnvironment
  takeModules()
  Object.assign(require.cache, Object.fromEntries(outerModules))
  compiler.registerTS(typeScriptWithFiles)
  return compiler
}

const builds = {}
const VAPOR_ENTRY = createRequire(require.resolve('vue-3.6')).resolve('@vue/compiler-sfc')

// The official build that a case is to match. It is loaded only when needed.
export function referenceFor({ options, isVapor }) {
  const mode = options?.isProd ? 'production' : 'development'
  const entry = isVapor ? VAPOR_ENTRY : '@vue/compiler-sfc'
  return (builds[mode + entry] ??= load(mode, entry))
}

export const memoryFs = files => ({
  fileExists: path => Object.hasOwn(files, path),
  readFile: path => files[path],
})

// Both compilers warn on the console.
export function withWarnings(run) {
  const { warn } = console
  const warnings = []
  console.warn = message => warnings.push(message)
  try {
    return { result: run(), warnings }
  } finally {
    console.warn = warn
  }
}

// A case has a `source`, and may have `options` (with `parseOptions`) and `files`.
export function compileCase(compiler, { source, options = {}, files }) {
  const { parseOptions, ...rest } = options
  filesOfCase = files
  compiler.parseCache?.clear()
  for (const path in files) compiler.invalidateTypeCache(path)
  const { descriptor } = compiler.parse(source, { sourceMap: false, ...parseOptions })
  const given = { id: 'x', sourceMap: false, ...(files && { fs: memoryFs(files) }), ...rest }
  return withWarnings(() => compiler.compileScript(descriptor, given)).result
}

// As text, so that their order counts. The aliases are a table to look in, and have no order.
function describeBindings({ __propsAliases, __isScriptSetup, ...bindings } = {}) {
  const props = Object.keys(bindings)
    .filter(name => bindings[name] === 'props-aliased')
    .map(name => __propsAliases[name])
  return JSON.stringify([bindings, props, __isScriptSetup])
}

export function answer(compiler, testCase) {
  try {
    const { content, bindings, imports } = compileCase(compiler, testCase)
    return { content, bindings: describeBindings(bindings), imports: JSON.stringify(imports) }
  } catch (error) {
    return { error }
  }
}

export const expectedOf = testCase => answer(referenceFor(testCase), testCase)
