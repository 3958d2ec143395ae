/** @type {Record<string, Translator>} */
export const LOOPS: Record<string, Translator>;
export type Round = (value: unknown) => Generator<unknown, Jump | undefined>;
import type { Translator } from './statements.js';
import type { Jump } from './statements.js';
