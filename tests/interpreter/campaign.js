// Random programs, on the engine and on the interpreter.
import { isDeepStrictEqual } from 'node:util'
import { createDice } from '../fuzz/random.js'
import { traces } from './compare.js'
import { randomProgram } from './programs.js'

// Programs drop rejected promises, which is no fault of theirs.
async function ignoringRejections(work) {
  const listeners = process.listeners('unhandledRejection')
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', () => {})
  try {
    return await work()
  } finally {
    process.removeAllListeners('unhandledRejection')
    for (const listener of listeners) process.on('unhandledRejection', listener)
  }
}

// Gives the programs that differ, shortest first, and how many of all ran to their end.
export const runCampaign = (seed, count) => ignoringRejections(async () => {
  const findings = []
  let finished = 0
  for (let index = 0; index < count; index++) {
    const program = randomProgram(createDice(seed, index))
    const [expected, actual] = await traces(program)
    if (!isDeepStrictEqual(expected, actual)) findings.push({ program, expected, actual })
    if (!expected.some(line => /^(\d+ (throws|rejects)|SyntaxError)/.test(line))) finished++
  }
  return { findings: findings.sort((a, b) => a.program.length - b.program.length), finished }
})

export function describeFinding({ program, expected, actual }) {
  const at = expected.findIndex((line, index) => line !== actual[index])
  return `${program}\n  engine:      ${expected[at]}\n  interpreter: ${actual[at]}`
}
