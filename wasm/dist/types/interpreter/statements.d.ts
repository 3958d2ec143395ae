export function blockScope(nodes: Node[], outer: Scope, hoisted?: string[]): Scope;
export function toStatement(node: Node, scope: Scope, labels?: string[]): Statement;
export function functionBody(body: Node, parameters: Scope): Steps;
/**
 * BREAK, CONTINUE or RETURN
 */
export type Jump = {
    kind: string;
    label?: string;
    value?: unknown;
};
export type Statement = Steps<Jump | undefined>;
export type Translator = (node: Node, scope: Scope, labels: string[]) => Statement;
import type { Node } from './tree.js';
import { Scope } from './scope.js';
import type { Steps } from './translate.js';
