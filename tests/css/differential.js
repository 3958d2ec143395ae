// Usage: node tests/css/differential.js [--cases N] [--seed S] [--imports]
// Compares styles with the official compiler's, or the cascade of imported sheets with Vite's.
import { parseArgs } from 'node:util'
import { describeFailure } from '../support/compare.js'

const { values } = parseArgs({
  options: {
    cases: { type: 'string', default: '100000' },
    imports: { type: 'boolean' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
  },
})
const [cases, seed] = [Number(values.cases), Number(values.seed)]
if (!(cases > 0) || !Number.isInteger(cases + seed)) {
  console.error('--cases and --seed take whole numbers.')
  process.exit(2)
}

async function start() {
  if (!values.imports) return import('./campaign.js')
  const { createJudge, makeFiles } = await import('./cascade.js')
  return { makeCase: makeFiles, ...await createJudge() }
}

const { makeCase, judge, close } = await start()
console.log(`${cases} ${values.imports ? 'graphs of sheets' : 'styles'}, seed ${seed}.`)
let failed = 0
for (let index = 0; index < cases; index++) {
  const failure = await judge(makeCase(seed, index))
  if (!failure) continue
  failed++
  console.log(describeFailure(failure))
}
close?.()
console.log(`${failed} failed.`)
process.exitCode = failed ? 1 : 0
