export function call(callee: Node, value: any, base: unknown, list: unknown[]): unknown;
export function listOf(nodes: Node[], scope: Scope): Steps<unknown[]>;
export function toReference(node: Node, scope: Scope): Steps<Reference>;
/** @type {(node: Node, scope: Scope, list: Steps<unknown[]>) => Steps<Reference>} */
export const callWith: (node: Node, scope: Scope, list: Steps<unknown[]>) => Steps<Reference>;
import type { Node } from './tree.js';
import type { Scope } from './scope.js';
import type { Steps } from './translate.js';
import type { Reference } from './variables.js';
