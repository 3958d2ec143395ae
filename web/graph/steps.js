// Work that waits only if its host makes it. So `compileFile`, which returns at once, and the
// loader, which fetches, share one resolver and one loop.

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
export function run(steps, step = steps.next()) {
  for (; !step.done; step = steps.next(step.value)) {
    if (!(step.value instanceof Promise)) continue
    return step.value.then(
      value => run(steps, steps.next(value)),
      error => run(steps, steps.throw(error)),
    )
  }
  return step.value
}

/**
 * @template T
 * @param {Awaitable<T>[]} values
 * @returns {Awaitable<T[]>}
 */
export const all = values => (values.some(value => value instanceof Promise)
  ? Promise.all(values)
  : /** @type {T[]} */ (values))
