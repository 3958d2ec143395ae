export function showField(node: object, name: string, value: unknown): void;
export function hideField(node: object, name: string, revealAll: () => void): void;
/**
 * Gives the module these replies, whatever it says. What it says after them goes to `host`: all of
 * it if the walk is over, and else one message.
 * @param {(host: Request['host']) => unknown} rerun
 * @param {Mirror} mirror
 * @param {(number | string)[][]} replies
 * @param {boolean} isOver
 * @param {NonNullable<Request['host']>} host
 */
export function replay(rerun: (host: Request["host"]) => unknown, mirror: Mirror, replies: (number | string)[][], isOver: boolean, host: NonNullable<Request["host"]>): void;
/**
 * @import { Request } from '../bridge.js'
 * @import { Mirror } from './mirror.js'
 */
export const HIDDEN: unique symbol;
import type { Request } from '../bridge.js';
import type { Mirror } from './mirror.js';
