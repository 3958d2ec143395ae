export function arrayPattern(nodes: Node[], scope: Scope): Target;
export function toTarget(node: Node, scope: Scope): Target;
export function assignTo(target: Node, node: Node | undefined, scope: Scope): Steps;
/** @type {(value: unknown) => Steps} */
export const given: (value: unknown) => Steps;
/**
 * Gives the value that it wrote. It gets steps and not a value, since `a[i++] = i` finds its
 * place before it asks for the value.
 */
export type Target = (environment: Environment, source: Steps) => Generator<unknown>;
import type { Node } from './tree.js';
import type { Scope } from './scope.js';
import type { Steps } from './translate.js';
import type { Environment } from './scope.js';
