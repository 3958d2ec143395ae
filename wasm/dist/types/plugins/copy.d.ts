/**
 * Copies arrays and plain objects. Nodes that are shared stay shared, and what is circular stays
 * so, for the module to refuse.
 * @param {any[]} nodes
 * @returns {any[]}
 */
export function deepCopy(nodes: any[]): any[];
