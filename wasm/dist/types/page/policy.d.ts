/** Never exposed, since it trusts whatever it is given. Its results stand in for strings. */
export function trustedPolicy(): Policy;
/**
 * Explains why the engine did not compile the module, if the page's policy is the reason.
 * @param {unknown} error
 * @returns {never}
 */
export function rethrowModuleError(error: unknown): never;
export function policyError(addition: string): Error;
export type Policy = Record<"createHTML" | "createScript", (text: string) => string>;
