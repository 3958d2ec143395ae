// Runs many seeded cases of one source against the reference.
import { vaporCase } from '../vapor/templates.js'
import { judge } from './judge.js'
import { corpusCase } from './mutations.js'
import { createDice } from './random.js'
import { kindOf, shrink } from './shrink.js'
import { grammarCase } from './templates.js'

export const sources = { grammar: grammarCase, corpus: corpusCase, vapor: vaporCase }

// What the test suite runs of each source.
export const QUICK = { seed: 1, cases: 5_000 }

const BATCH_SIZE = 100
const MOST_SHRUNK = 60

export const makeCases = (source, seed, first, count) =>
  Array.from({ length: count }, (_, index) => sources[source](createDice(seed, first + index)))

export const describeFinding = ({ index, template, options, tree, diff }) =>
  `--- case ${index}: ${JSON.stringify({ template, options, tree })}\n${diff}\n`

// Calls `onFinding` with one shrunk failure of each kind, and gives the counts.
export function runCampaign({ source, seed, cases, onFinding }) {
  Error.stackTraceLimit = 0 // Otherwise most of the time goes into the errors' stacks.
  const counts = { identical: 0, failed: 0, intended: {} }
  const [seen, reported] = [new Set(), new Set()]
  const isNew = (kinds, failure) => kinds.size < kinds.add(kindOf(failure)).size

  function investigate(failure, index) {
    counts.failed++
    if (seen.size >= MOST_SHRUNK || !isNew(seen, failure)) return
    const small = shrink(failure)
    if (isNew(reported, small)) onFinding({ ...small, index })
  }

  for (let first = 0; first < cases; first += BATCH_SIZE) {
    const batch = makeCases(source, seed, first, Math.min(BATCH_SIZE, cases - first))
    judge(batch).forEach((verdict, index) => {
      if (!verdict) counts.identical++
      else if (verdict.diff) investigate(verdict, first + index)
      else counts.intended[verdict.excuse] = (counts.intended[verdict.excuse] ?? 0) + 1
    })
  }
  return counts
}
