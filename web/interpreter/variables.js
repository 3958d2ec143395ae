// What a name or a property stands for: something to read, write, delete or call.
import { UNSET, climb } from './scope.js'

/** @import { Environment, Place, Scope } from './scope.js' */

/**
 * @typedef {object} Reference
 * @property {() => any} get
 * @property {(value: any) => void} set
 * @property {() => boolean} remove
 * @property {any} [base] the `this` of a call
 * @property {boolean} [isMissing] an undeclared name, which `typeof` accepts
 */

/** @type {(Type: ErrorConstructor, message: string) => never} */
export function fail(Type, message) {
  throw new Type(message)
}

/** @param {string} name */
export const failUnset = name =>
  fail(ReferenceError, `Cannot access '${name}' before initialization`)

/** @type {(value: any) => Reference} */
export const valueReference = value => ({
  get: () => value,
  set: () => fail(ReferenceError, 'Invalid left-hand side in assignment'),
  remove: () => true,
})

/**
 * This file is strict and templates are not: there, a write that is refused does nothing.
 * @type {(base: any, key: any, isStrict: boolean) => Reference}
 */
export function propertyReference(base, key, isStrict) {
  const mayThrow = isStrict || base == null
  return {
    base,
    get: () => base[key],
    set: value => (mayThrow ? (base[key] = value) : Reflect.set(Object(base), key, value, base)),
    remove: () => (mayThrow ? delete base[key] : Reflect.deleteProperty(Object(base), key)),
  }
}

/** @type {(name: string, isStrict: boolean) => Reference} */
export function globalReference(name, isStrict) {
  const reference = { ...propertyReference(globalThis, name, isStrict), base: undefined }
  if (name in globalThis) return reference
  const get = () => fail(ReferenceError, `${name} is not defined`)
  return { ...reference, get, set: isStrict ? get : reference.set, isMissing: true }
}

/** @type {(holder: Environment, place: Place, name: string, isStrict: boolean) => Reference} */
function slotReference(holder, { slot, kind }, name, isStrict) {
  const get = () => (holder[slot] === UNSET ? failUnset(name) : holder[slot])
  return {
    get,
    set(value) {
      get()
      if (kind === 'var' || kind === 'let') holder[slot] = value
      else if (kind === 'const' || isStrict) fail(TypeError, `Assignment to constant '${name}'`)
    },
    remove: () => false,
  }
}

/**
 * @param {string} name
 * @param {Scope} scope
 * @param {boolean} [isDeclaration] then a write gives the variable its first value
 * @returns {(environment: Environment) => Reference}
 */
export function variable(name, scope, isDeclaration) {
  const { place, objects } = scope.find(name)
  return (environment) => {
    for (const depth of objects) {
      const object = climb(environment, depth)[1]
      const isThere = name in object && !object[Symbol.unscopables]?.[name]
      if (isThere) return propertyReference(object, name, scope.isStrict)
    }
    if (!place) return globalReference(name, scope.isStrict)
    const holder = climb(environment, place.depth)
    return isDeclaration
      ? propertyReference(holder, place.slot, true)
      : slotReference(holder, place, name, scope.isStrict)
  }
}

/**
 * Reads a variable with no Reference in between.
 * @type {(name: string, place: Place) => (environment: Environment) => any}
 */
export const readPlace = (name, { depth, slot }) => (environment) => {
  const value = climb(environment, depth)[slot]
  return value === UNSET ? failUnset(name) : value
}
