const BATCH_MS = 2
/** Timing ends when neither task has got clearly quicker for this long. */
const STEADY_MS = 250
const CLEARLY_QUICKER = 0.97
const LONGEST_MS = 1500

/**
 * A browser's clock is too coarse for one small compile, so this times a batch of them.
 * @param {() => unknown} task
 */
function meanTime(task) {
  const start = performance.now()
  let runs = 0
  let elapsed
  do {
    task()
    runs++
    elapsed = performance.now() - start
  } while (elapsed < BATCH_MS)
  return elapsed / runs
}

/**
 * Milliseconds per run in each task's best batch, the one that other work disturbed least. The
 * tasks take turns, so they meet the same machine, and go on while the engine is optimising them.
 * @param {(() => unknown)[]} tasks
 */
export function measure(tasks) {
  const best = tasks.map(() => Infinity)
  const start = performance.now()
  let improved = start
  while (performance.now() < Math.min(improved + STEADY_MS, start + LONGEST_MS)) {
    for (const [index, task] of tasks.entries()) {
      const time = meanTime(task)
      if (time < best[index] * CLEARLY_QUICKER) improved = performance.now()
      best[index] = Math.min(best[index], time)
    }
  }
  return best
}
