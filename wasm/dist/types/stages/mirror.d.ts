export function refuse(why: string): never;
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
     */
    constructor(node: any, shape: number, id: number);
    node: any;
    shape: number;
    id: number;
    /** A transform that changes this has made another node of it. */
    type: any;
    /** @type {any[]} Each field, or item, as both sides last knew it, with twins for objects. */
    agreed: any[];
    /** Of a list, as of a field. */
    untyped: number;
    round: number;
}
/** @type {(known: any) => any} */
export const plain: (known: any) => any;
export class Mirror {
    /** @param {() => void} reveal has the module send the fields that it has hidden */
    constructor(reveal: () => void);
    source: string;
    /** @type {Twin[]} By id, from 1. */
    twins: Twin[];
    /** @type {(number | string)[]} */
    reply: (number | string)[];
    /** @type {Int32Array} */
    words: Int32Array;
    at: number;
    reveal: () => void;
    text(address: number, length: number): string;
    /** @returns {any} a twin for an object */
    read(): any;
    readItems(): any[];
    /** Arrays change in place, since a transform may hold them. */
    readUpdate(): void;
    adopt(twin: Twin, node: any): Twin;
    write(value: any, form?: number, untyped?: number): any;
    answer(value: any, likely?: any): any;
    /** @param {any[]} items */
    answerArray(items: any[]): any[];
    /** @param {Twin} list one that is taken to change only at its end */
    collectAppended(list: Twin): void;
    collect(twin?: any, levels?: number): void;
    /** @param {any[]} twins each by itself */
    collectEach(twins: any[]): void;
    /** At most how many bytes the reply takes. */
    replySize(): number;
    writeReply(memory: Memory, address: number): number;
    #private;
}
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
import type { Memory } from '../instance.js';
