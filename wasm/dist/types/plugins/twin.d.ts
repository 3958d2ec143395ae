export function areSame(known: any, items: any): boolean;
/**
 * @typedef {object} Field
 * @property {string} name
 * @property {number} form the type that an array or an object there has, unless it is a node
 * @property {number} untyped the shape of an object there that has no `type`, or 0
 * @property {boolean} isEditable
 */
/** @type {Field[][]} The fields of each shape. */
export const shapes: Field[][];
export function noLoc(): {
    start: {
        column: number;
        line: number;
        offset: number;
    };
    end: {
        column: number;
        line: number;
        offset: number;
    };
    source: string;
};
/** An object that the module knows. */
export class Twin {
    /**
     * @param {any} node
     * @param {number} shape
     * @param {number} id
     * @param {any[]} agreed
     */
    constructor(node: any, shape: number, id: number, agreed: any[]);
    node: any;
    shape: number;
    id: number;
    /** @type {unknown} A transform that changes the node's has made another node of it. */
    type: unknown;
    /** Each field, or item, as both sides last knew it, with twins for objects. */
    agreed: any[];
    /** Of a list, as of a field. */
    untyped: number;
    round: number;
}
/** @type {(known: any) => any} */
export const plain: (known: any) => any;
export function plainItems(known: any[]): any[];
/** @type {(known: any, value: any) => boolean} */
export const isSame: (known: any, value: any) => boolean;
export type Field = {
    name: string;
    /**
     * the type that an array or an object there has, unless it is a node
     */
    form: number;
    /**
     * the shape of an object there that has no `type`, or 0
     */
    untyped: number;
    isEditable: boolean;
};
