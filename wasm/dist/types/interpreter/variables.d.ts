export function fail(Type: ErrorConstructor, message: string): never;
export function propertyReference(base: any, key: any, isStrict: boolean): Reference;
export function globalReference(name: string, isStrict: boolean): Reference;
/**
 * @param {string} name
 * @param {Scope} scope
 * @param {boolean} [isDeclaration] then a write gives the variable its first value
 * @returns {(environment: Environment) => Reference}
 */
export function variable(name: string, scope: Scope, isDeclaration?: boolean): (environment: Environment) => Reference;
export function failUnset(name: string): never;
/** @type {(value: any) => Reference} */
export const valueReference: (value: any) => Reference;
/**
 * Reads a variable with no Reference in between.
 * @type {(name: string, place: Place) => (environment: Environment) => any}
 */
export const readPlace: (name: string, place: Place) => (environment: Environment) => any;
export type Reference = {
    get: () => any;
    set: (value: any) => void;
    remove: () => boolean;
    /**
     * the `this` of a call
     */
    base?: any;
    /**
     * an undeclared name, which `typeof` accepts
     */
    isMissing?: boolean | undefined;
};
import type { Scope } from './scope.js';
import type { Environment } from './scope.js';
import type { Place } from './scope.js';
