// What can be said about generated code with no reference to compare it to.
import { createRequire } from 'node:module'
import { babelParse } from '@vue/compiler-sfc'

const require = createRequire(import.meta.url)
const { isGloballyAllowed } = require('@vue/shared')

// Slow to load, and most runs of the shrinker never need it.
export const typescript = () => require('typescript')

export function parseScript(code) {
  try {
    // `v-model="a?.b"` assigns to an optional chain in the official output too.
    const plugins = ['typescript', ['optionalChainingAssign', { version: '2023-07' }]]
    return babelParse(code, { plugins, allowReturnOutsideFunction: true }).program
  } catch {
    return undefined
  }
}

// A function's body that returns the render function, whatever the mode. Not being a module, it
// may hold what only strict mode forbids.
export function asBody({ preamble, code }, { inline }) {
  return (inline ? `${preamble};return (${code})` : code)
    .replace(/^import (\{.*\}) from .*/gm, (_, all) => `const ${all.replaceAll(' as', ':')} = Vue`)
    .replace(/^export /m, 'return ')
}

// They follow a rest or a trailing comma in the official output too.
const SERVER_SLOT_PARAMETERS = /, _push, _parent, _scopeId\) =>/g

export function returnsAFunction(body) {
  const last = parseScript(body.replace(SERVER_SLOT_PARAMETERS, ') =>'))?.body.at(-1)
  return last?.type === 'ReturnStatement' && /Function/.test(last.argument?.type)
}

// All that is left to demand of code into which an invalid expression was copied.
export const hasRenderFrame = body =>
  /return (function (ssrR|r)ender|\()\(_ctx\b[^]*\}\)?$/.test(body)

const HEAD = 'function _() {'

function analyse(body) {
  const ts = typescript()
  const file = ts.createSourceFile('a.ts', `${HEAD}${body}\n}`, ts.ScriptTarget.Latest, true)
  const options = { noLib: true, types: [], target: ts.ScriptTarget.Latest }
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => file }
  const checker = ts.createProgram(['a.ts'], options, host).getTypeChecker()
  const isDeclared = (name, at) => checker.resolveName(name, at, ts.SymbolFlags.Value, true)
  return { ts, file, isDeclared }
}

function isReference(ts, node) {
  const { parent } = node
  const isName = [parent.name, parent.propertyName, parent.label].includes(node)
  return !isName || ts.isShorthandPropertyAssignment(parent)
}

// For each identifier of a piece of code, by its offset: whether it is 'free', a 'local' use, a
// 'parameter' of the arrow that is all of the code, or otherwise 'declared'. Keys have no role.
export function rolesOfNames(code) {
  const { ts, file, isDeclared } = analyse(code)
  const roles = new Map()
  const isDeclaring = ({ parent }) => ts.isParameter(parent) || ts.isBindingElement(parent) ||
    ts.isVariableDeclaration(parent)
  function roleOf(node) {
    if (isReference(ts, node)) return isDeclared(node.text, node) ? 'local' : 'free'
    if (node.parent.name !== node || !isDeclaring(node)) return undefined
    const owner = ts.findAncestor(node, ts.isFunctionLike)
    return owner.getStart() === HEAD.length ? 'parameter' : 'declared'
  }
  const visit = (node) => {
    if (ts.isIdentifier(node)) roles.set(node.getStart() - HEAD.length, roleOf(node))
    ts.forEachChild(node, visit)
  }
  visit(file)
  return roles
}

const HOLDERS = ['_ctx', '$props', '$setup', '$data', '$options']

// The names that have a prefix though they are variables, or lack it though nothing declares them.
// TypeScript's binder decides, so that neither compiler is its own judge.
export function wronglyPrefixed(body, { bindingMetadata = {}, inline, runtimeGlobalName }) {
  const { ts, file, isDeclared } = analyse(body)
  const inSetup = inline ? ['__props', ...Object.keys(bindingMetadata)] : []
  const given = ['Vue', runtimeGlobalName, 'require', ...inSetup]
  const isGiven = name => given.includes(name) || isGloballyAllowed(name)
  const wrong = []
  const visit = (node) => {
    if (ts.isPartOfTypeNode(node) || ts.isTypeNode(node) && !node.expression) return
    // Both compilers leave a namespace as it is.
    if (ts.isModuleDeclaration(node)) return
    if (ts.isPropertyAccessExpression(node) && HOLDERS.includes(node.expression.text)) {
      // The code for `v-model="$event"` declares that name itself.
      const { text } = node.name
      if (text !== '$event' && isDeclared(text, node)) wrong.push(text)
    } else if (ts.isIdentifier(node) && isReference(ts, node)) {
      if (!isDeclared(node.text, node) && !isGiven(node.text)) wrong.push(node.text)
    }
    ts.forEachChild(node, visit)
  }
  visit(file)
  return wrong
}

export const tokensOf = code => code.match(/[\w$\u00a0-\uffff]+|\S/g) ?? []

// The names that the code reads from the component.
export function namesRead(body) {
  const tokens = tokensOf(body)
  return tokens.filter((_, at) => tokens[at - 1] === '.' && HOLDERS.includes(tokens[at - 2]))
}
