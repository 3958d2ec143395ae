/** @param {string | symbol} helper */
export function helperName(helper: string | symbol): string;
/**
 * Uses no recursion: a chain of v-else-if nests as deep as it is long.
 * @param {string} json
 * @param {string} template
 * @returns {RootNode}
 */
export function readTree(json: string, template: string): RootNode;
/** @type {(names: string[]) => Helpers} */
export const asHelpers: (names: string[]) => Helpers;
/**
 * A node in the shape that `@vue/compiler-core` gives it, with helpers as their names.
 */
export type Node = {
    type: number;
    loc: import("./diagnostic.js").SourceLocation;
    [field: string]: any;
};
/**
 * A node in the shape that `@vue/compiler-core` gives it, with helpers as their names.
 */
export type Helpers = string[] & {
    has(helper: string | symbol): boolean;
    readonly size: number;
};
/**
 * A node in the shape that `@vue/compiler-core` gives it, with helpers as their names.
 */
export type RootNode = Node & {
    children: Node[];
    helpers: Helpers;
    components: string[];
    directives: string[];
    hoists: Node[];
    temps: number;
    codegenNode?: Node;
};
