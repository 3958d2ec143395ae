export function nameFunction(created: Function, key: PropertyKey, prefix?: string): Function;
export function namerOf(node: Node, target?: Node): (value: any, name: PropertyKey) => any;
export function declaredFunction(node: Node, scope: Scope): Run;
export function functionExpression(node: Node, scope: Scope): Run;
export function arrow(node: Node, scope: Scope): Run;
/** @type {(node: Node, scope: Scope) => Run} it has a `this`, but is no constructor */
export const method: (node: Node, scope: Scope) => Run;
export type Invoke = (outer: Environment, list: ArrayLike<unknown>, self?: unknown, target?: unknown) => any;
export type Wrap = (invoke: Invoke, outer: Environment) => Function;
import type { Node } from './tree.js';
import { Scope } from './scope.js';
import type { Run } from './translate.js';
import type { Environment } from './scope.js';
