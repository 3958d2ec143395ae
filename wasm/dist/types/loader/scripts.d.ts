export function runScript(code: string, nonce: string): any;
export function debugComments(source: SourceFile, mappings: string): string;
export function originalPlace(mappings: string, place: number[]): [line: number, column: number];
export function findNonce(): string;
/** @type {(expression: string, nonce: string) => any} */
export const evaluate: (expression: string, nonce: string) => any;
import type { SourceFile } from './errors.js';
