const BATCHES = 6
const BATCH_MS = 8

/** Spent once, or the first figure would be mostly the engine's own compile time. */
let warmUpMs = 200

/**
 * @param {() => unknown} task
 * @param {number} budget
 */
function meanTime(task, budget) {
  const start = performance.now()
  let runs = 0
  let elapsed
  do {
    task()
    runs++
    elapsed = performance.now() - start
  } while (elapsed < budget)
  return elapsed / runs
}

/**
 * Milliseconds per run, in the best of a few batches: a browser's clock is too coarse for one run.
 * @param {() => unknown} task
 */
export function measure(task) {
  const estimate = meanTime(task, warmUpMs)
  warmUpMs = 0
  const batches = estimate > BATCHES * BATCH_MS ? 1 : BATCHES
  return Math.min(...Array.from({ length: batches }, () => meanTime(task, BATCH_MS)))
}
