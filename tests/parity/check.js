// Compares many inputs under one option set, allowing for the differences that we intend.
import { compare } from '../support/compare.js'
import { applySet } from '../support/option-sets.js'
import { isIntended } from './differences.js'

export function check(inputs, set, dev) {
  const failures = []
  const intended = []
  for (const input of inputs) {
    const { template, options } = applySet(set, input, dev)
    const difference = compare(template, options, set.tree)
    if (!difference) continue
    if (isIntended(input.id, difference)) intended.push(input.id)
    else failures.push({ id: input.id, template, options, diff: difference.diff })
  }
  return { failures, intended }
}
