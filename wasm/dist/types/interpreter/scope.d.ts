export function climb(environment: Environment, depth: number): Environment;
export function boundNames(node: Node): string[];
/** @import { Node } from './tree.js' */
/**
 * @typedef {any[]} Environment The one around it, then a value for each variable of its scope.
 * @typedef {'var' | 'let' | 'const' | 'own name'} Kind The last is that of a function expression.
 * @typedef {{ depth: number, slot: number, kind: Kind }} Place
 */
/** The value of a `let` or `const` before its declaration has run. */
export const UNSET: unique symbol;
/** The one variable in the scope of a `with`. */
export const WITH_OBJECT: "with";
export class Scope {
    /** @param {Scope} [parent] */
    constructor(parent?: Scope);
    /** @type {Map<string, { slot: number, kind: Kind }>} */
    variables: Map<string, {
        slot: number;
        kind: Kind;
    }>;
    /** @type {Environment} */
    blank: Environment;
    /** Whether it is that of a function's statements, where a `var` goes. */
    isBody: boolean;
    parent: Scope | undefined;
    /** @type {boolean} */
    isStrict: boolean;
    /**
     * All of a scope's names are declared before any code in it is translated.
     * @param {string[]} names
     * @param {Kind} kind
     */
    declare(names: string[], kind: Kind): this;
    /**
     * A scope with no variables has no environment of its own.
     * @param {Environment} outer
     */
    enter(outer: Environment): any[];
    /**
     * @param {string} name
     * @returns {{ place?: Place, objects: number[] }} no place for a global; and the depths of the
     *   `with` statements that are asked first
     */
    find(name: string): {
        place?: Place;
        objects: number[];
    };
}
/**
 * The one around it, then a value for each variable of its scope.
 */
export type Environment = any[];
/**
 * The last is that of a function expression.
 */
export type Kind = "var" | "let" | "const" | "own name";
export type Place = {
    depth: number;
    slot: number;
    kind: Kind;
};
import type { Node } from './tree.js';
