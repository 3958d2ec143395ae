/**
 * @import { CompilerOptions, ErrorHandler } from '../core/options.js'
 * @import { Node, RootNode } from '../core/tree.js'
 * @import { CompilerError } from '../core/diagnostic.js'
 *
 * @typedef {string | symbol} Helper a name, or a symbol that is described by one
 *
 * @typedef {object} TransformContext also has the options, with their defaults
 * @property {Node} root
 * @property {Node | null} parent
 * @property {Node | null} grandParent
 * @property {Node | null} currentNode
 * @property {number} childIndex
 * @property {Record<string, number | undefined>} identifiers
 * @property {Readonly<{ vFor: number, vSlot: number, vPre: number, vOnce: number }>} scopes
 * @property {any[]} hoists
 * @property {{ exp: any, path: string }[]} imports
 * @property {(node: any) => void} replaceNode
 * @property {(node?: any) => void} removeNode
 * @property {(helper: any) => any} helper takes a Helper, and gives it back
 * @property {(helper: any) => string} helperString
 * @property {(helper: any) => void} removeHelper
 * @property {(exp: any) => Node} hoist
 * @property {(exp: any, isVNode?: boolean, inVOnce?: boolean) => Node} cache
 * @property {(exp: any) => void} addIdentifiers
 * @property {(exp: any) => void} removeIdentifiers
 * @property {ErrorHandler} onError
 * @property {ErrorHandler} onWarn
 *
 * @typedef {TransformContext & { [option: string]: any }} Context
 *
 * @typedef {object} Transforms As methods, they may also be written for the official types.
 * @property {{ method(node: Node, context: Context): void | Exit | Exit[] }} ofNode
 * @property {{ method(directive: Node, element: Node, context: Context): Made }} ofDirective
 *
 * @typedef {() => void} Exit
 * @typedef {{ props: any[], needRuntime?: boolean | Helper }} Made
 * @typedef {Transforms['ofNode']['method']} NodeTransform
 * @typedef {Transforms['ofDirective']['method']} DirectiveTransform
 *
 * @typedef {object} Walk what a context needs from it
 * @property {any} contextOptions
 * @property {Record<string, number>} identifiers
 * @property {{ vFor: number, vSlot: number, inVOnce: boolean }} state
 * @property {(effect: number, name: string, change: number) => void} tell
 * @property {(node: any) => void} replaceNode
 * @property {(node?: any) => void} removeNode
 */
/** @param {CompilerError} error */
export function throwError(error: CompilerError): void;
export function contextOptions(options: CompilerOptions, settled: Settled): object;
export function logWarning(warning: CompilerError): void;
/** @type {(walk: Walk, root: RootNode, lists: any[][]) => Context} */
export const createContext: (walk: Walk, root: RootNode, lists: any[][]) => Context;
/**
 * a name, or a symbol that is described by one
 */
export type Helper = string | symbol;
/**
 * also has the options, with their defaults
 */
export type TransformContext = {
    root: Node;
    parent: Node | null;
    grandParent: Node | null;
    currentNode: Node | null;
    childIndex: number;
    identifiers: Record<string, number | undefined>;
    scopes: Readonly<{
        vFor: number;
        vSlot: number;
        vPre: number;
        vOnce: number;
    }>;
    hoists: any[];
    imports: {
        exp: any;
        path: string;
    }[];
    replaceNode: (node: any) => void;
    removeNode: (node?: any) => void;
    /**
     * takes a Helper, and gives it back
     */
    helper: (helper: any) => any;
    helperString: (helper: any) => string;
    removeHelper: (helper: any) => void;
    hoist: (exp: any) => Node;
    cache: (exp: any, isVNode?: boolean, inVOnce?: boolean) => Node;
    addIdentifiers: (exp: any) => void;
    removeIdentifiers: (exp: any) => void;
    onError: ErrorHandler;
    onWarn: ErrorHandler;
};
export type Context = TransformContext & {
    [option: string]: any;
};
/**
 * As methods, they may also be written for the official types.
 */
export type Transforms = {
    ofNode: {
        method(node: Node, context: Context): void | Exit | Exit[];
    };
    ofDirective: {
        method(directive: Node, element: Node, context: Context): Made;
    };
};
export type Exit = () => void;
export type Made = {
    props: any[];
    needRuntime?: boolean | Helper;
};
export type NodeTransform = Transforms["ofNode"]["method"];
export type DirectiveTransform = Transforms["ofDirective"]["method"];
/**
 * what a context needs from it
 */
export type Walk = {
    contextOptions: any;
    identifiers: Record<string, number>;
    state: {
        vFor: number;
        vSlot: number;
        inVOnce: boolean;
    };
    tell: (effect: number, name: string, change: number) => void;
    replaceNode: (node: any) => void;
    removeNode: (node?: any) => void;
};
/**
 * The module has the last word on some options: for a whole component, it works them out itself.
 */
export type Settled = {
    flags: number;
    scopeId?: string;
    filename?: string;
    ssrCssVars?: string;
    bindings: [name: string, binding: number, prop: string][];
};
import type { CompilerError } from '../core/diagnostic.js';
import type { CompilerOptions } from '../core/options.js';
import type { RootNode } from '../core/tree.js';
import type { Node } from '../core/tree.js';
import type { ErrorHandler } from '../core/options.js';
