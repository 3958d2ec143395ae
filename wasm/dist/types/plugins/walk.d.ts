export class Walk {
    /**
     * @param {Mirror} mirror
     * @param {CompilerOptions} options
     */
    constructor(mirror: Mirror, { nodeTransforms, directiveTransforms }: CompilerOptions);
    /** @type {any} */
    root: any;
    identifiers: any;
    state: {
        vFor: number;
        vSlot: number;
        inVOnce: boolean;
    };
    contextOptions: {};
    nodeTransforms: ((node: import("../core/tree.js").Node, context: Context) => void | import("./context.js").Exit | import("./context.js").Exit[])[];
    directiveTransforms: {
        [x: string]: ((directive: import("../core/tree.js").Node, element: import("../core/tree.js").Node, context: Context) => import("./context.js").Made) | undefined;
    };
    /** @type {(effect: number, name: string, change: number) => void} */
    tell: (effect: number, name: string, change: number) => void;
    /** @param {any} node */
    replaceNode: (node: any) => void;
    /** @param {any} [node] */
    removeNode: (node?: any) => void;
    openRoot(root: Twin, ...lists: Twin[]): void;
    /**
     * Answers with the child, if there is one, and with how many there are.
     * @param {number} levels
     */
    nextChild(levels: number): void;
    earlierSiblings(): void;
    /** @param {Twin} child */
    replaceChild(child: Twin): void;
    removeChildren(earlier: number, withCurrent: boolean): void;
    changeScope(name: string, change: number): void;
    setState(vFor: number, vSlot: number, inVOnce: boolean): void;
    /**
     * Answers with the node that is then in its place, and with whether `exit` has to follow.
     * @param {Twin} entered
     */
    enter(entered: Twin): void;
    /** Answers with the node that is then in its place. */
    exit(): void;
    directive(directive: Twin, element: Twin, isLast: boolean): void;
    copyChildren(element: Twin, copy: Twin): void;
    #private;
}
/**
 * a node that has been entered
 */
export type Frame = {
    node: any;
    twin: Twin;
    exits: (() => void)[];
    /**
     * of the children, where the twin of each is likely to be
     */
    list: Twin | undefined;
    /**
     * of the child whose turn it is
     */
    index: number;
    /**
     * the frame whose `children` hold the node
     */
    parent: Frame | undefined;
};
/**
 * the walk from one root. Server code has one more for each slot's vnodes.
 */
export type Pass = {
    context: Context;
    /**
     * those that both sides append to
     */
    lists: Twin[];
    outer: Pass;
    outerFrame: Frame;
};
import type { Context } from './context.js';
import { Twin } from './twin.js';
import type { Mirror } from './mirror.js';
import type { CompilerOptions } from '../core/options.js';
