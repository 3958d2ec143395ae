// Usage: node tests/css/differential.js [--cases N] [--seed S]
import { parseArgs } from 'node:util'
import { describeFailure } from '../support/compare.js'
import { judge, makeCase } from './campaign.js'

const { values } = parseArgs({
  options: {
    cases: { type: 'string', default: '100000' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
  },
})
const [cases, seed] = [Number(values.cases), Number(values.seed)]
if (!(cases > 0) || !Number.isInteger(cases + seed)) {
  console.error('--cases and --seed take whole numbers.')
  process.exit(2)
}

console.log(`${cases} styles, seed ${seed}.`)
let failed = 0
for (let index = 0; index < cases; index++) {
  const failure = judge(makeCase(seed, index))
  if (!failure) continue
  failed++
  console.log(describeFailure(failure))
}
console.log(`${failed} failed.`)
process.exitCode = failed ? 1 : 0
