export function refuse(why: string): never;
export class Mirror extends Reader {
    /** @type {(number | string)[]} */
    reply: (number | string)[];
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
import { Reader } from './reader.js';
import { Twin } from './twin.js';
import type { Memory } from '../core/instance.js';
