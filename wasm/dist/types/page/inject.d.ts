export function inject(target: Document, source: string, nonce: string): any;
/**
 * For a page that is known to allow injected scripts.
 * @param {string} source a function expression
 * @param {string} nonce
 * @returns {SyntaxError | undefined}
 */
export function findSyntaxError(source: string, nonce: string): SyntaxError | undefined;
