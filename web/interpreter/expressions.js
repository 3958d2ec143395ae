// Every expression that has operands, in the form that can await.
import * as C from '../generated/convention.js'
import { namerOf } from './functions.js'
import { objectLiteral } from './objects.js'
import { BINARY, GOES_ON, UNARY, unchain } from './operators.js'
import { assignTo } from './patterns.js'
import { callWith, listOf, toReference } from './references.js'
import { toSteps } from './translate.js'
import { fail } from './variables.js'

/** @import { Scope } from './scope.js' */
/** @import { Steps } from './translate.js' */
/** @import { Node } from './tree.js' */

/** @typedef {(node: Node, scope: Scope) => Steps} Translator */

/**
 * @template Value
 * @param {Steps<Value>} steps
 * @param {(value: Value) => unknown} finish
 * @returns {Steps}
 */
const then = (steps, finish) => function* (environment) {
  return finish(yield* steps(environment))
}

/** @type {Translator} */
const read = (node, scope) => then(toReference(node, scope), reference => reference.get())

/** @type {Translator} */
function operators(node, scope) {
  const { first, links } = unchain(node)
  const start = toSteps(first, scope)
  const operands = links.map(({ operand }) => toSteps(operand, scope))
  return function* (environment) {
    let value = yield* start(environment)
    for (const [index, { operator }] of links.entries()) {
      if (BINARY[operator]) value = BINARY[operator](value, yield* operands[index](environment))
      else if (GOES_ON[operator](value)) value = yield* operands[index](environment)
    }
    return value
  }
}

/**
 * `a ? b : c ? d : e`, and `if` with its chain of `else if`.
 * @type {(parts: Steps[]) => Steps}
 */
export const choose = parts => function* (environment) {
  let at = 0
  while (at + 1 < parts.length && !(yield* parts[at](environment))) at += 2
  const chosen = parts[at + 1] ?? parts[at]
  return chosen && (yield* chosen(environment))
}

/** @type {Translator} */
function compoundAssignment({ text, children: [target, source] }, scope) {
  const operator = text.slice(0, -1)
  const [left, right] = [toReference(target, scope), toSteps(source, scope)]
  const named = namerOf(source, target)
  return function* (environment) {
    const reference = yield* left(environment)
    const old = reference.get()
    if (GOES_ON[operator]?.(old) === false) return old
    const given = yield* right(environment)
    const value = BINARY[operator] ? BINARY[operator](old, given) : named(given, target.text)
    reference.set(value)
    return value
  }
}

/** @type {(template: Node) => [texts: Node[], expressions: Node[]]} */
const splitTemplate = ({ children }) =>
  [children.filter((_, at) => at % 2 === 0), children.filter((_, at) => at % 2)]

/** @type {Record<number, Translator>} */
export const EXPRESSIONS = {
  [C.AST_MEMBER]: read,
  [C.AST_CALL]: read,
  [C.AST_BINARY]: operators,
  [C.AST_LOGICAL]: operators,
  [C.AST_OBJECT]: objectLiteral,
  [C.AST_ARRAY]: ({ children }, scope) => listOf(children, scope),
  [C.AST_SEQUENCE]: ({ children }, scope) =>
    then(listOf(children, scope), values => values.pop()),
  [C.AST_CONDITIONAL]: ({ children }, scope) =>
    choose(children.map(part => toSteps(part, scope))),

  [C.AST_NEW]: ({ children }, scope) => then(listOf(children, scope), ([Type, ...list]) => (
    typeof Type === 'function'
      ? Reflect.construct(Type, list)
      : fail(TypeError, `${typeof Type} is not a constructor`))),

  [C.AST_IMPORT_CALL]: ({ children }, scope) => then(listOf(children, scope), ([address]) =>
    import(/* webpackIgnore: true */ /* @vite-ignore */ /** @type {string} */ (address))),

  [C.AST_AWAIT]({ children }, scope) {
    const operand = toSteps(children[0], scope)
    return function* (environment) {
      return yield yield* operand(environment)
    }
  },

  [C.AST_UNARY]({ text, children: [operand] }, scope) {
    if (UNARY[text]) return then(toSteps(operand, scope), UNARY[text])
    return then(toReference(operand, scope), (reference) => {
      if (text === 'delete') return reference.remove()
      return reference.isMissing ? 'undefined' : typeof reference.get()
    })
  },

  [C.AST_UPDATE]({ text, flags, children }, scope) {
    return then(toReference(children[0], scope), (reference) => {
      let value = reference.get()
      const old = text === '++' ? value++ : value--
      reference.set(value)
      return flags & C.AST_IS_PREFIX ? value : old
    })
  },

  [C.AST_ASSIGNMENT](node, scope) {
    const [target, source] = node.children
    return node.text === '=' ? assignTo(target, source, scope) : compoundAssignment(node, scope)
  },

  [C.AST_TEMPLATE](node, scope) {
    const [texts, expressions] = splitTemplate(node)
    const parts = expressions.map(part => toSteps(part, scope))
    return function* (environment) {
      let result = texts[0].text
      for (const [index, part] of parts.entries()) {
        result += `${yield* part(environment)}${texts[index + 1].text}`
      }
      return result
    }
  },

  [C.AST_TAGGED_TEMPLATE](node, scope) {
    const [texts, expressions] = splitTemplate(node.children[1])
    const strings = Object.freeze(Object.defineProperty(
      texts.map(({ text }) => text), 'raw', { value: Object.freeze(texts.map(({ raw }) => raw)) }))
    const list = then(listOf(expressions, scope), values => [strings, ...values])
    return then(callWith(node, scope, list), reference => reference.get())
  },
}
