// The official Vapor compiler with its faults mended. Where we differ from the official one on
// purpose, we must give the bytes of this one: so each excuse is exactly as wide as one edit below.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { compileFunction } from 'node:vm'
import { rolesOfNames } from '../fuzz/generated-code.js'
import { expandOptions } from '../support/reference.js'
import { MENDS } from './mends.js'

// Tells each identifier of a tree what TypeScript's binder makes of it.
function withRoles(parse) {
  return (code, options) => {
    const tree = parse(code, options)
    let roles
    const roleAt = start => (roles ??= rolesOfNames(code)).get(start)
    const visit = (node) => {
      if (node.type === 'Identifier') {
        Object.defineProperty(node, 'role', { get: () => roleAt(node.start), configurable: true })
      }
      for (const child of Object.values(node)) if (child && typeof child === 'object') visit(child)
    }
    visit(tree)
    return tree
  }
}

function mend(text, edits = []) {
  return edits.reduce((mended, [from, to]) => {
    if (!mended.includes(from)) throw new Error(`The reference no longer has: ${from}`)
    return mended.replaceAll(from, () => to)
  }, text)
}

/** With only the named mends, or else with all. */
export function loadMended(names = Object.keys(MENDS)) {
  const require = createRequire(createRequire(import.meta.url).resolve('@vue/compiler-vapor'))
  const babel = require('@babel/parser')
  rolesOfNames('a') // So that loading TypeScript does not count against a case's time.
  const modules = {
    '@babel/parser':
      { parse: withRoles(babel.parse), parseExpression: withRoles(babel.parseExpression) },
  }
  for (const part of ['core', 'dom', 'vapor']) {
    const path = require.resolve(`@vue/compiler-${part}/dist/compiler-${part}.cjs.js`)
    const edits = names.flatMap(name => MENDS[name][part] ?? [])
    const exports = modules[`@vue/compiler-${part}`] = {}
    compileFunction(mend(readFileSync(path, 'utf8'), edits), ['exports', 'require'])(
      exports, name => modules[name] ?? require(name))
  }
  return {
    compile(template, given) {
      const { dev = true, ...options } = expandOptions(given)
      return modules['@vue/compiler-vapor']
        .compile(template, { comments: dev, ...options, prefixIdentifiers: true })
    },
  }
}
