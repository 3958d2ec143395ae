const BATCH_MS = 2
const FEWEST_BATCHES = 3
const WARM_BUDGET_MS = 50

/** Longer the first time, while the engine is still optimising the compiler. */
let budget = 300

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
 * Milliseconds per run in the best batch, which is the one that other work disturbed least.
 * @param {() => unknown} task
 */
export function measure(task) {
  const deadline = performance.now() + budget
  budget = WARM_BUDGET_MS
  const times = []
  while (times.length < FEWEST_BATCHES || performance.now() < deadline) times.push(meanTime(task))
  return Math.min(...times)
}
