export function peek<A, B, R>(look: (a: A, b: B) => R, a: A, b: B): R;
export function showField(node: object, name: string, value: unknown): void;
export function hideField(node: object, name: string, reveal: (name: string) => unknown): void;
/** What stands for such a field until it is read. */
export const HIDDEN: unique symbol;
