// Usage: node tests/fuzz/differential.js [--source grammar|corpus|vapor] [--cases N] [--seed S]
import { parseArgs } from 'node:util'
import { describeFinding, runCampaign, sources } from './campaign.js'

const { values } = parseArgs({
  options: {
    source: { type: 'string', default: 'grammar' },
    cases: { type: 'string', default: '100000' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
  },
})
const { source } = values
const [cases, seed] = [Number(values.cases), Number(values.seed)]
if (!Object.hasOwn(sources, source) || !(cases > 0) || !Number.isInteger(cases + seed)) {
  console.error('--source takes grammar, corpus or vapor; --cases and --seed take whole numbers.')
  process.exit(2)
}

console.log(`${cases} cases from the ${source}, seed ${seed}. The reference is (-), ours (+).`)
const onFinding = finding => console.log(describeFinding(finding))
const { identical, intended, failed } = runCampaign({ source, seed, cases, onFinding })
const { user, system } = process.cpuUsage()

console.log(`${identical} identical`)
for (const [excuse, count] of Object.entries(intended)) console.log(`${count} intended: ${excuse}`)
console.log(`${failed} failed, in ${Math.round((user + system) / 1e6)} s of processor time`)
process.exitCode = failed ? 1 : 0
