// Compares many inputs under one option set, allowing for the differences that we intend.
import * as vuewasm from 'vuewasm'
import { cached, digest, digestOfFiles } from '../support/cache.js'
import { compare, describeDiagnostics, run } from '../support/compare.js'
import { applySet } from '../support/option-sets.js'
import * as reference from '../support/reference.js'
import { isIntended } from './differences.js'

// All that the reference's digests depend on, besides the requests.
const version = digestOfFiles([
  'node_modules/@vue/compiler-dom/package.json', 'node_modules/@vue/compiler-ssr/package.json',
  'node_modules/@babel/parser/package.json',
  'tests/support/reference.js', 'tests/support/compare.js', 'tests/parity/check.js',
])

function digestAnswer(compiler, { template, options }) {
  const result = run(compiler, template, options)
  const { thrown, code, preamble, map } = result
  return thrown ? null : digest(JSON.stringify([describeDiagnostics(result), code, preamble, map]))
}

// The reference takes most of the time, so it runs again only where our digest is not its own.
// Trees have no digest, since ours equal its trees in content but not in form.
function digestsOfReference(requests, { tree }) {
  if (tree) return []
  return cached(`answers/${digest(version + JSON.stringify(requests))}`,
    () => requests.map(request => digestAnswer(reference, request)))
}

export function check(inputs, set, dev) {
  const failures = []
  const intended = []
  const requests = inputs.map(input => applySet(set, input, dev))
  const digests = digestsOfReference(requests, set)
  requests.forEach((request, index) => {
    if (digests[index] && digests[index] === digestAnswer(vuewasm, request)) return
    const { id } = inputs[index]
    const difference = compare(request.template, request.options, set.tree)
    if (!difference) return
    if (isIntended(id, difference)) intended.push(id)
    else failures.push({ id, ...request, diff: difference.diff })
  })
  return { failures, intended }
}
