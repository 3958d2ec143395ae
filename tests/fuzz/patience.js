// Runs cases through a compiler that may never return.
import { Script, createContext } from 'node:vm'
import { run } from '../support/compare.js'

const PATIENCE_MS = 1500
const context = createContext()
const callWork = new Script('work()')

// What `work` gives, or undefined if it has to be stopped. Starts a thread, so it is not cheap.
function unlessEndless(work) {
  const { error } = console
  context.work = work
  try {
    return callWork.runInContext(context, { timeout: PATIENCE_MS })
  } catch (thrown) {
    if (thrown.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw thrown
  } finally {
    console.error = error // Stopping skips the `finally` in which the reference puts it back.
  }
}

export const ENDLESS = { diagnostics: [], thrown: new Error('It never returned.') }

export function runAll(compiler, cases) {
  const results = []
  while (results.length < cases.length) {
    const first = results.length
    const isDone = unlessEndless(() => {
      for (const { template, options, tree } of cases.slice(first)) {
        results.push(run(compiler, template, options, tree))
      }
      return true
    })
    // Only a case that had all the time to itself is to blame.
    if (!isDone && results.length === first) results.push(ENDLESS)
  }
  return results
}
