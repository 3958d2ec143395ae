// The loader's comparisons at length: all of test262, and GRAPHS graphs and HISTORIES histories of
// edits from SEED. BROWSER may be Firefox.
import { test } from 'node:test'
import { useSites } from './support.js'

process.env.WHOLE_MATRIX = '1'
process.env.SEED ??= Date.now() % 1e9
process.env.GRAPHS ??= 20_000
process.env.HISTORIES ??= 100

const visit = useSites(process.env.BROWSER ?? 'Chromium')
for (const name of ['test262', 'graphs', 'edits']) {
  (await import(`./${name}.js`)).default(test, visit)
}
