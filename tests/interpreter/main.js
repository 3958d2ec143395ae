// Usage: node tests/interpreter/main.js [--cases N] [--seed S]
import { parseArgs } from 'node:util'
import { describeFinding, runCampaign } from './campaign.js'

const { values: { cases, seed } } = parseArgs({
  options: {
    cases: { type: 'string', default: '100000' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
  },
})
const { findings, finished } = await runCampaign(Number(seed), Number(cases))
for (const finding of findings.slice(0, 10)) console.log(describeFinding(finding))
console.log(`Seed ${seed}: of ${cases} programs, ${finished} ended without an error, and \
${findings.length} differ.`)
process.exitCode = findings.length ? 1 : 0
