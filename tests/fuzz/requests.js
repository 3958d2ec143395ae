// Writes the inputs of the two slowest tests as requests for ../native/driver.c, which spares
// running the reference on them: the corpus under every option set, and the quick fuzz cases.
// Usage: node tests/fuzz/requests.js FOLDER
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encodeRequest } from '../native/protocol.js'
import { corpus } from '../support/corpus.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { makeCases, QUICK, sources } from './campaign.js'

const write = (name, inputs) =>
  writeFileSync(join(process.argv[2], name), Buffer.concat(inputs.map(encodeRequest)))

for (const [name, set] of Object.entries(optionSets)) {
  const withSet = (entry, index) => ({ ...applySet(set, entry, index % 2 === 0), tree: set.tree })
  write(name, corpus.map(withSet))
}
for (const source in sources) write(source, makeCases(source, QUICK.seed, 0, QUICK.cases))
