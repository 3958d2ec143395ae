/**
 * @param {Node[]} nodes each after its children
 * @returns {Node} the root
 */
export function linkTree(nodes: Node[]): Node;
export function isFunction({ kind }: Node): boolean;
export function notSupported(what: string): SyntaxError;
export type Flag = "parenthesized" | "computed" | "shorthand" | "optional" | "chained" | "prefix" | "async" | "generator" | "getter" | "setter" | "statement" | "directive" | "rest";
export type Fields = {
    kind: string;
    /**
     * a name, an operator, or the value of a string
     */
    text: string;
    /**
     * the source of a literal
     */
    raw: string;
    /**
     * of its children
     */
    count: number;
    children: Node[];
    /**
     * whether it can suspend the function that it is in
     */
    awaits: boolean;
};
export type Node = Fields & Partial<Record<Flag, "1">>;
