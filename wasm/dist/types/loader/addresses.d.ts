/**
 * @param {string} css
 * @returns {(string | Address)[]}
 */
export function cutAtAddresses(css: string): (string | Address)[];
export function underConditions(css: string, conditions: string): string;
/**
 * Only an `@import` has `conditions`, which may be empty.
 */
export type Address = {
    address: string;
    conditions?: string;
};
