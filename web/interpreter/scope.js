// Variables. A Scope says where they are, once; an Environment holds their values, for one run.
import * as C from '../generated/convention.js'

/** @import { Node } from './tree.js' */

/**
 * @typedef {any[]} Environment The one around it, then a value for each variable of its scope.
 * @typedef {'var' | 'let' | 'const' | 'own name'} Kind The last is that of a function expression.
 * @typedef {{ depth: number, slot: number, kind: Kind }} Place
 */

/** The value of a `let` or `const` before its declaration has run. */
export const UNSET = Symbol()

/** The one variable in the scope of a `with`. */
export const WITH_OBJECT = 'with'

export class Scope {
  /** @type {Map<string, { slot: number, kind: Kind }>} */
  variables = new Map()
  /** @type {Environment} */
  blank = [undefined]
  /** Whether it is that of a function's statements, where a `var` goes. */
  isBody = false

  /** @param {Scope} [parent] */
  constructor(parent) {
    this.parent = parent
    /** @type {boolean} */
    this.isStrict = !!parent?.isStrict
  }

  /**
   * All of a scope's names are declared before any code in it is translated.
   * @param {string[]} names
   * @param {Kind} kind
   */
  declare(names, kind) {
    for (const name of names) {
      if (this.variables.has(name)) continue
      const slot = this.blank.push(kind === 'var' ? undefined : UNSET) - 1
      this.variables.set(name, { slot, kind })
    }
    return this
  }

  /**
   * A scope with no variables has no environment of its own.
   * @param {Environment} outer
   */
  enter(outer) {
    if (!this.variables.size) return outer
    const environment = this.blank.slice()
    environment[0] = outer
    return environment
  }

  /**
   * @param {string} name
   * @returns {{ place?: Place, objects: number[] }} no place for a global; and the depths of the
   *   `with` statements that are asked first
   */
  find(name) {
    const objects = []
    let depth = 0
    for (let scope = /** @type {Scope | undefined} */ (this); scope; scope = scope.parent) {
      const variable = scope.variables.get(name)
      if (variable) return { place: { depth, ...variable }, objects }
      if (scope.variables.has(WITH_OBJECT)) objects.push(depth)
      if (scope.variables.size) depth++
    }
    return { objects }
  }
}

/** @type {(environment: Environment, depth: number) => Environment} */
export function climb(environment, depth) {
  while (depth--) environment = environment[0]
  return environment
}

const LISTS = [C.AST_VARIABLES, C.AST_PARAMETERS, C.AST_ARRAY_PATTERN, C.AST_OBJECT_PATTERN]

/** @type {(node: Node) => string[]} what a declaration, parameters or a pattern declare */
export function boundNames({ kind, text, children }) {
  if (kind === C.AST_BINDING) return [text]
  if (kind === C.AST_PROPERTY) return boundNames(children[1])
  return (LISTS.includes(kind) ? children : children.slice(0, 1)).flatMap(boundNames)
}
