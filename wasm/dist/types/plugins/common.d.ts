export function makeCommon(type: number, known: any[]): object | undefined;
export function isUntouched(twin: Twin, currentRound: number): boolean;
/** @import { Twin } from './twin.js' */
/** @type {Record<number, number | undefined>} How many of the first fields `makeCommon` sets. */
export const MADE_FIELDS: Record<number, number | undefined>;
import type { Twin } from './twin.js';
