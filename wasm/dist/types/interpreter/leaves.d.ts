/** @import { Place, Scope } from './scope.js' */
/** @import { Run } from './translate.js' */
/** @import { Node } from './tree.js' */
/** @param {Node} node */
export function numberOf({ raw }: Node): number | bigint;
/** @type {Record<number, (node: Node, scope: Scope) => Run>} */
export const LEAVES: Record<number, (node: Node, scope: Scope) => Run>;
import type { Node } from './tree.js';
import type { Scope } from './scope.js';
import type { Run } from './translate.js';
