// The loop between the compiler, which cannot wait, and a host, which may have to.
import { compileUnit } from '../core/unit.js'

/** @import { Compiler } from '../core/bridge.js' */
/** @import { SourceFile } from '../core/diagnostic.js' */
/** @import { FileRequest, TranslationRequest, Unit, UnitOptions } from '../core/unit.js' */
/** @import { Awaitable, Steps } from './steps.js' */

/**
 * @typedef {{ refusal: string }} Refusal
 * @typedef {object} Supplier A `UnitHost` that answers with a promise where that says 'later'.
 * @property {(request: FileRequest) => Awaitable<SourceFile | Refusal | undefined>} read
 * @property {(request: TranslationRequest) => Awaitable<{ code: string } | undefined>} [translate]
 */

/**
 * Compiles again for as long as the compiler lacks something.
 * @type {(compiler: Compiler, text: string, options: UnitOptions, supplier: Supplier) =>
 *   Steps<Unit>}
 */
export function* compileFully(compiler, text, options, { read, translate }) {
  /** @type {Map<string, any>} */
  const answers = new Map()
  /** @type {Promise<unknown>[]} */
  const pending = []

  /** @type {<R>(supply: (request: R) => unknown) => (request: R) => any} */
  const remembering = supply => (request) => {
    const key = Object.values(/** @type {object} */ (request)).join('\n')
    if (answers.has(key)) return answers.get(key)
    const answer = supply(request)
    const isLate = answer instanceof Promise
    if (isLate) pending.push(answer.then(value => answers.set(key, value)))
    return answers.set(key, isLate ? 'later' : answer).get(key)
  }

  const host = { read: remembering(read), translate: translate && remembering(translate) }
  for (;;) {
    const unit = compileUnit(compiler, text, { ...options, host })
    if (!pending.length) return unit
    yield Promise.all(pending.splice(0))
  }
}
