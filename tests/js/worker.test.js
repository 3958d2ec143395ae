// The deepest scripts in a Chromium worker, which has the smallest stack that we know of.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { LIMIT, NESTINGS } from './nestings.js'

const open = useBrowser()

// Runs in the worker. Gives what each module throws.
async function compileAll({ data: { url, sources } }) {
  const { compileFile, init } = await import(`${url}/web/sfc/index.js`)
  await init()
  self.postMessage(sources.map((source) => {
    try {
      compileFile(source, { filename: 'a.ts' })
      return 'nothing'
    } catch ({ message }) {
      return /depth limit of \d+/.exec(message)?.[0] ?? message
    }
  }))
}

function askWorker([code, sources]) {
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })))
  worker.postMessage({ url: location.origin, sources })
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message))
  })
}

test('the deepest scripts fit the stack of a worker', { timeout: 120_000 }, async (t) => {
  const { page } = await open(t, { routes: { '/': '<!doctype html>' } })
  const writers = Object.values(NESTINGS)
  const sources = writers.flatMap(write => [write(LIMIT), write(LIMIT + 1)])
  const code = `onmessage = event => (${compileAll})(event).catch(error => reportError(error))`
  const thrown = await page.evaluate(askWorker, [code, sources])
  assert.deepEqual(thrown, writers.flatMap(() => ['nothing', `depth limit of ${LIMIT}`]))
})
