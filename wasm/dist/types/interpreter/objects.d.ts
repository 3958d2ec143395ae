export function copyProperties(object: object, source: any, omitted?: PropertyKey[]): object;
export function keyOf(property: Node, scope: Scope): Steps<string | symbol>;
export function objectLiteral(node: Node, scope: Scope): Steps;
export function setsPrototype({ flags, children }: Node): boolean;
export type Member = (environment: Environment, object: object) => Generator<unknown, void>;
import type { Node } from './tree.js';
import type { Scope } from './scope.js';
import type { Steps } from './translate.js';
import type { Environment } from './scope.js';
