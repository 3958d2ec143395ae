/**
 * Tells texts apart, with 64 bits. It is no defence against a forger, and unlike `crypto.subtle`
 * it is there on plain HTTP.
 * @param {string} text
 */
export function hashOf(text: string): string;
