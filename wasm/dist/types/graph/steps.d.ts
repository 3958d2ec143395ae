/**
 * @template T
 * @typedef {T | Promise<T>} Awaitable
 */
/**
 * A generator in which `yield` does what `await` would.
 * @template T
 * @typedef {Generator<unknown, T, any>} Steps
 */
/**
 * Gives a promise only if a step does.
 * @template T
 * @param {Steps<T>} steps
 * @returns {Awaitable<T>}
 */
export function run<T>(steps: Steps<T>, step?: IteratorResult<unknown, T>): Awaitable<T>;
export function all<T>(values: Awaitable<T>[]): Awaitable<T[]>;
export type Awaitable<T> = T | Promise<T>;
/**
 * A generator in which `yield` does what `await` would.
 */
export type Steps<T> = Generator<unknown, T, any>;
