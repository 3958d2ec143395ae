/**
 * `a ? b : c ? d : e`, and `if` with its chain of `else if`.
 * @type {(parts: Steps[]) => Steps}
 */
export const choose: (parts: Steps[]) => Steps;
/** @type {Record<number, Translator>} */
export const EXPRESSIONS: Record<number, Translator>;
export type Translator = (node: Node, scope: Scope) => Steps;
import type { Steps } from './translate.js';
import type { Node } from './tree.js';
import type { Scope } from './scope.js';
