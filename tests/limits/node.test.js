// The limits in Node, with a capped heap and less stack than the main thread has.
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { testLimits } from './check.js'

testLimits(() => {
  const resourceLimits = { maxOldGenerationSizeMb: 512, stackSizeMb: 1 }
  const worker = new Worker(new URL('worker.js', import.meta.url), { resourceLimits })
  return {
    async ask(name) {
      worker.postMessage(name)
      const [outcome] = await once(worker, 'message')
      return outcome
    },
    stop: () => worker.terminate(),
  }
})
