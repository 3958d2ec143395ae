// For debugging: counts the differences from the reference, and shows the smallest inputs.
import { parseArgs } from 'node:util'
import { extra, suite } from '../support/cases.js'
import { describeFailure, smallest } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { optionSets } from '../support/option-sets.js'
import { check } from './check.js'

const sources = { corpus, suite, extra }
const usage = `node tests/parity/report.js [--set NAME,…] [--source NAME,…] [--dev true|false]
  [--id TEXT] [--max N]
Sets: ${Object.keys(optionSets).join(' ')}
Sources: ${Object.keys(sources).join(' ')}`

const { values } = parseArgs({
  options: {
    set: { type: 'string', default: Object.keys(optionSets).join() },
    source: { type: 'string', default: Object.keys(sources).join() },
    dev: { type: 'string', default: 'true,false' },
    id: { type: 'string', default: '' },
    max: { type: 'string', default: '3' },
    help: { type: 'boolean' },
  },
})
const setNames = values.set.split(',')
const sourceNames = values.source.split(',')
if (values.help || !setNames.every(name => name in optionSets) ||
  !sourceNames.every(name => name in sources)) {
  console.error(usage)
  process.exit(2)
}

// One fault shows under many sets, so only an input's first failure is kept.
const firstFailures = new Map()
for (const setName of setNames) {
  const counts = sourceNames.map((sourceName) => {
    if (!sources[sourceName]) return `${sourceName} skipped`
    const inputs = sources[sourceName].filter(({ id }) => id.includes(values.id))
    const failed = values.dev.split(',').map((dev) => {
      const { failures } = check(inputs, optionSets[setName], dev === 'true')
      for (const failure of failures.filter(({ id }) => !firstFailures.has(id))) {
        firstFailures.set(failure.id, { ...failure, id: `${failure.id} [${setName}]` })
      }
      return `${failures.length} ${dev === 'true' ? 'dev' : 'prod'}`
    })
    return `${sourceName} ${failed.join(', ')} of ${inputs.length}`.padEnd(36)
  })
  console.log(setName.padEnd(21), counts.join(' ').trimEnd())
}

for (const failure of smallest([...firstFailures.values()], Number(values.max))) {
  console.log(`\n${describeFailure(failure)}`)
}
console.log(`${firstFailures.size} inputs differ.`)
process.exitCode = firstFailures.size ? 1 : 0
