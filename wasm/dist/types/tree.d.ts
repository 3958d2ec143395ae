/**
 * Uses no recursion: a chain of v-else-if nests as deep as it is long.
 * @param {string} json
 * @param {string} template
 * @returns {RootNode}
 */
export function readTree(json: string, template: string): RootNode;
/**
 * A node in the shape that `@vue/compiler-core` gives it, with helpers as their names.
 */
export type Node = {
    type: number;
    loc: import("./bridge.js").SourceLocation;
    [field: string]: any;
};
/**
 * A node in the shape that `@vue/compiler-core` gives it, with helpers as their names.
 */
export type RootNode = Node & {
    children: Node[];
    helpers: string[];
    components: string[];
    directives: string[];
    hoists: Node[];
    temps: number;
    codegenNode?: Node;
};
