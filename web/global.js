// `vuewasm/global`. scripts/build-global.js bundles this with a call of `start`.
import { createEvaluator, findNonce } from './page/evaluate.js'
import { blocksParser, exposeEmbedded, ownTag } from './page/script.js'

/** @typedef {import('./page/script.js').VueWasm} VueWasm */

/**
 * What this script's own tag tells of the page's policy.
 * @returns {import('./page/evaluate.js').EvaluationOptions}
 */
function readOwnTag() {
  const tag = ownTag()
  if (!tag) return {}
  const nonce = tag.nonce || findNonce()
  // 'strict-dynamic' would have refused such a tag. Then `eval` is the likelier way, and faster.
  return { nonce, evaluate: blocksParser(tag) && !nonce && !tag.integrity ? 'eval' : undefined }
}

/** @param {import('./page/embedding.js').Embedded} embedded runtime.wasm */
export function start(embedded) {
  const guess = readOwnTag()
  exposeEmbedded(embedded, (_, options) =>
    createEvaluator(options?.nonce ? options : { ...guess, ...options }))
}
