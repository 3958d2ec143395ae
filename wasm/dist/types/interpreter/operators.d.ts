/**
 * `a + b - c` is a tree as deep as it is long. As a list, it needs no recursion.
 * @param {import('./tree.js').Node} node
 */
export function unchain(node: import("./tree.js").Node): {
    first: import("./tree.js").Node;
    links: {
        operator: string;
        operand: import("./tree.js").Node;
    }[];
};
/** @type {Record<string, (value: any) => any>} */
export const UNARY: Record<string, (value: any) => any>;
/** @type {Record<string, (left: any, right: any) => any>} */
export const BINARY: Record<string, (left: any, right: any) => any>;
/** @type {Record<string, (left: any) => boolean>} whether the right side is needed */
export const GOES_ON: Record<string, (left: any) => boolean>;
