// Small inputs, each with an `id`, a `template` and `options`.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './cache.js'

const readLines = path =>
  readFileSync(path, 'utf8').trim().split('\n').map(line => JSON.parse(line))

export const extra = readLines(join(root, 'tests/cases/extra.jsonl'))
export const fieldReports = readLines(join(root, 'tests/cases/field-reports.jsonl'))

// The inputs of vuejs/core's own tests are not part of this repository. Undefined without them.
function readSuite(name) {
  const path = join(root, '../shared/cases', name)
  return existsSync(path) ? readLines(path) : undefined
}
export const suite = readSuite('vue-suite.jsonl')
export const sfcSuite = readSuite('vue-sfc-suite.jsonl')
export const vaporSuite = readSuite('vapor-suite.jsonl')
