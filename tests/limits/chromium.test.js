// The limits in a Chromium worker, which has the smallest stack that we know of.
import { launchBrowser, serve } from '../support/browser.js'
import { testLimits } from './check.js'

function askWorker(name) {
  const worker = (window.worker ??= new Worker('/tests/limits/worker.js', { type: 'module' }))
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message))
    worker.postMessage(name)
  })
}

testLimits(async () => {
  const browser = await launchBrowser()
  const server = await serve({ routes: { '/': '<!doctype html>' } })
  const page = await browser.newPage()
  await page.goto(server.url)
  return {
    ask: name => page.evaluate(askWorker, name),
    async stop() {
      server.close()
      await browser.close()
    },
  }
})
