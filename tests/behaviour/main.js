// The long run. Usage: node tests/behaviour/main.js [--count N] [--seed N] [--from N]
//   [--build production|development] [--script PATH] [--policy TEXT]
import { randomInt } from 'node:crypto'
import { parseArgs } from 'node:util'
import { launchBrowser } from '../support/browser.js'
import { fuzzBehaviour } from './fuzzer.js'

const NAMES = ['count', 'seed', 'from', 'build', 'script', 'policy']
const { values } =
  parseArgs({ options: Object.fromEntries(NAMES.map(name => [name, { type: 'string' }])) })
const [seed, count, from] =
  [values.seed ?? randomInt(2 ** 31), values.count ?? 100_000, values.from ?? 0].map(Number)

console.log(`${count} apps from seed ${seed}`)
const onProgress = (tried, compared) =>
  tried % 500 || console.log(`${tried} tried, ${compared} alike`)
const browser = await launchBrowser()
try {
  const { compared, failure } =
    await fuzzBehaviour(browser, { ...values, seed, count, from, onProgress })
  const left = `The full build could not compile the other ${count - compared}.`
  console.log(failure ?? `No difference in ${compared} apps. ${left}`)
  process.exitCode = failure ? 1 : 0
} finally {
  await browser.close()
}
