/**
 * Hands a text to something that Trusted Types guard.
 * @template Result
 * @param {keyof Policy} kind
 * @param {string} text
 * @param {(trusted: string) => Result} use
 */
export function withTrusted<Result>(kind: keyof Policy, text: string, use: (trusted: string) => Result): Result;
/**
 * Explains why the engine did not start the module.
 * @param {unknown} error
 * @returns {never}
 */
export function rethrowModuleError(error: unknown): never;
export function policyError(advice: string): Error;
export function isPolicyError(error: unknown): boolean;
export function noWebAssembly(cause?: unknown): Error;
export type Policy = Record<"createHTML" | "createScript" | "createScriptURL", (text: string) => string>;
