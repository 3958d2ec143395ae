/** @type {Record<number, (node: Node, scope: Scope) => Run | undefined>} */
export const SHORTCUTS: Record<number, (node: Node, scope: Scope) => Run | undefined>;
import type { Node } from './tree.js';
import type { Scope } from './scope.js';
import type { Run } from './translate.js';
