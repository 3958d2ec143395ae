/** @type {Record<number, Translator>} */
export const LOOPS: Record<number, Translator>;
export type Round = (value: unknown) => Generator<unknown, Jump | undefined>;
import type { Translator } from './statements.js';
import type { Jump } from './statements.js';
