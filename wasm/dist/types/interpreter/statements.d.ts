export function blockScope(nodes: Node[], outer: Scope, hoisted?: string[]): Scope;
export function functionBody(body: Node, parameters: Scope): Steps;
/** @type {(node: Node, scope: Scope, labels?: string[]) => Statement} */
export const toStatement: (node: Node, scope: Scope, labels?: string[]) => Statement;
/**
 * BREAK, CONTINUE or RETURN
 */
export type Jump = {
    kind: number;
    label?: string;
    value?: unknown;
};
export type Statement = Steps<Jump | undefined>;
export type Translator = (node: Node, scope: Scope, labels: string[]) => Statement;
import type { Node } from './tree.js';
import { Scope } from './scope.js';
import type { Steps } from './translate.js';
