// Runs both compilers on one input, and says whether a difference is one of docs/differences.md.

import { measure } from '../analysis/timing.js'

/**
 * @typedef {object} Verdict
 * @property {string} ours all that must be equal, as text
 * @property {string} [official] the same, unless it crashed
 * @property {{ ours: number, official: number }} [times]
 * @property {string} [reason] why they differ on purpose
 * @property {string[]} [failed] the parts of which neither made any code
 *
 * @typedef {object} Contender
 * @property {(overrides?: { hoistStatic: false }) => string} transcribe
 * @property {() => unknown} run the work to time
 */

const FAILURE = /^\/\/ (.*): an error$/gm

/**
 * What stands in a transcript for a part that gave no code.
 * @param {string} part
 */
export const failureOf = part => `// ${part}: an error\n`

/** @param {string} code */
const withoutPrefixes = code => code.replace(/\b_ctx\./g, '').replace(/\b([\w$]+): \1\b/g, '$1')

/**
 * @param {Contender} ours
 * @param {Contender} official
 */
function reasonFor(ours, official) {
  const [actual, expected] = [ours.transcribe(), official.transcribe()]
  if (expected.includes('_createStaticVNode(')
    && ours.transcribe({ hoistStatic: false }) === official.transcribe({ hoistStatic: false })) {
    return 'The official compiler runs constant expressions, to put their values in a string of'
      + ' HTML. vuewasm never runs a template’s code, and keeps cached vnodes that render the same.'
  }
  if (withoutPrefixes(actual) === withoutPrefixes(expected)) {
    return 'They disagree on which names come from the component. vuewasm follows JavaScript’s'
      + ' scoping, where the official compiler does not.'
  }
  return undefined
}

/**
 * @param {Contender} ours
 * @param {Contender} official
 * @returns {Verdict}
 */
export function judge(ours, official) {
  const actual = ours.transcribe()
  let expected
  try {
    expected = official.transcribe()
  } catch (error) {
    const reason = `The official compiler crashes here (${error}), and vuewasm does not.`
    return { ours: actual, reason }
  }
  const failed = [...actual.matchAll(FAILURE)].map(([, part]) => part)
  if (actual === expected && failed.length) return { ours: actual, official: expected, failed }
  const [ourTime, officialTime] = measure([ours.run, official.run])
  return {
    ours: actual,
    official: expected,
    times: { ours: ourTime, official: officialTime },
    reason: actual === expected ? undefined : reasonFor(ours, official),
  }
}
