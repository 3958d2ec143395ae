// The differential fuzzer of compileScript.
// Usage: node tests/script/fuzz.js [cases] [seed]
import { fileURLToPath } from 'node:url'
import * as ours from 'vuewasm/sfc'
import { createDice } from '../fuzz/random.js'
import { answer, expectedOf } from './compare.js'
import { generateComponent } from './generate.js'
import { judge } from './judge.js'
import { mutateComponent } from './mutate.js'
import { judgeReadings } from './readings.js'

export function fuzzCase(seed, index) {
  const dice = createDice(seed, index)
  return dice.chance(0.75) ? generateComponent(dice) : mutateComponent(dice)
}

const differenceIn = testCase =>
  judge(expectedOf(testCase), answer(ours, testCase), testCase) ?? judgeReadings(testCase)

function* without(text, pattern) {
  const pieces = text.match(pattern) ?? []
  for (let size = Math.min(32, pieces.length); size; size >>= 1) {
    for (let at = pieces.length - size; at >= 0; at -= Math.ceil(size / 2)) {
      yield pieces.toSpliced(at, size).join('')
    }
  }
}

function* smallerCases(testCase) {
  for (const pattern of [/[^\n>]*[\n>]|.+/g, /\w+\s*|[^]/gu]) {
    for (const source of without(testCase.source, pattern)) yield { ...testCase, source }
    for (const [path, text] of Object.entries(testCase.files ?? {})) {
      for (const smaller of without(text, pattern)) {
        yield { ...testCase, files: { ...testCase.files, [path]: smaller } }
      }
    }
  }
}

// Keeps the kind of difference, so that it does not slip to another fault.
function shrink(testCase, { kind }, tries = 3000) {
  for (const smaller of smallerCases(testCase)) {
    if (!tries--) break
    if (differenceIn(smaller)?.kind === kind) return shrink(smaller, { kind }, tries)
  }
  return testCase
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [count = 20000, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number)
  const SHOWN = 6
  let failures = 0
  for (let index = 0; index < count; index++) {
    const testCase = fuzzCase(seed, index)
    const difference = differenceIn(testCase)
    if (!difference || failures++ >= SHOWN) continue
    const small = shrink(testCase, difference)
    console.log(`Case ${index}: ${JSON.stringify(small)}\n${differenceIn(small).diff}\n`)
  }
  console.log(`${failures} of ${count} components differ, with the seed ${seed}.`)
  process.exitCode = failures ? 1 : 0
}
