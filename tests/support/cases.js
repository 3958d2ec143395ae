// Small inputs, each with an `id`, a `template` and `options`.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './cache.js'

const readLines = path =>
  readFileSync(path, 'utf8').trim().split('\n').map(line => JSON.parse(line))

export const extra = readLines(join(root, 'tests/cases/extra.jsonl'))
export const fieldReports = readLines(join(root, 'tests/cases/field-reports.jsonl'))

// The inputs of vuejs/core's own tests are not part of this repository. Undefined without them.
const suitePath = join(root, '../shared/cases/vue-suite.jsonl')
export const suite = existsSync(suitePath) ? readLines(suitePath) : undefined
