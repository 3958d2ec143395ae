/**
 * Whether the policy would run a script that stood in the place of this tag.
 * @param {HTMLScriptElement} tag
 */
export function isTrusted(tag: HTMLScriptElement): boolean;
/** The nonce of the page's own scripts. Any other is forged. */
export function findNonce(): string;
export function scriptsOfType(type: string): HTMLScriptElement[];
