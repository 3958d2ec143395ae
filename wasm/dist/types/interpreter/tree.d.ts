/**
 * @param {[kind: number, flags: number, count: number, raw: string, text: string][]} records
 *   each after its `count` children
 * @returns {Node} the root
 */
export function linkTree(records: [kind: number, flags: number, count: number, raw: string, text: string][]): Node;
export function isAsync({ flags }: Node): number;
export function notSupported(what: string): SyntaxError;
export type Node = {
    /**
     * an AstKind
     */
    kind: number;
    /**
     * AstFlag bits
     */
    flags: number;
    /**
     * a name, an operator, or the value of a string
     */
    text: string;
    /**
     * the source of a literal
     */
    raw: string;
    children: Node[];
    /**
     * whether it can suspend the function that it is in
     */
    awaits: boolean;
};
