// What the import of a worker gives, in a page or in another worker.
import { withTrusted } from '../../core/policy.js'

/** @typedef {{ address: string, isShared: boolean, isAddress: boolean }} Launch */

/** @param {Launch} launch */
export function exportsOf({ address, isShared, isAddress }) {
  /** @param {WorkerOptions} [options] */
  function start(options) {
    const Kind = isShared ? SharedWorker : Worker
    return withTrusted('createScriptURL', address, url => new Kind(url, { name: options?.name }))
  }
  return { default: isAddress ? address : start }
}
