// Has a sandbox compile the same source with both compilers, and shows any difference and both
// times.

import { Sandbox } from '../frames/sandbox.js'
import { byId, h, messageOf } from './dom.js'

/**
 * @typedef {object} Comparison
 * @property {string} script for the frame
 * @property {string} module our compiler
 * @property {object} request
 * @property {string} caveat
 */

export class ComparePane {
  /** @type {Map<string, Sandbox>} by script */
  #sandboxes = new Map()
  /** @type {Comparison | undefined} */
  #comparison
  #element

  /**
   * @param {HTMLElement} toggle
   * @param {HTMLElement} element
   */
  constructor(toggle, element) {
    this.#element = element
    toggle.addEventListener('click', () => {
      element.hidden = !element.hidden
      toggle.ariaPressed = String(!element.hidden)
      if (element.hidden) for (const sandbox of this.#sandboxes.values()) sandbox.stop()
      this.#showWaiting()
      void this.run()
    })
  }

  /** @param {Comparison} comparison */
  show(comparison) {
    this.#comparison = comparison
    if (this.#element.ariaBusy !== 'true') this.#showWaiting()
  }

  async run() {
    const comparison = this.#comparison
    if (this.#element.hidden || !comparison) return
    const view = await this.#compare(comparison).catch((error) => {
      return [h('p', { class: 'different' }, messageOf(error))]
    })
    if (!view || comparison !== this.#comparison) return
    this.#element.replaceChildren(...view)
    this.#element.ariaBusy = 'false'
  }

  #showWaiting() {
    this.#element.replaceChildren(h('p', {}, 'Comparing with the official compiler…'))
    this.#element.ariaBusy = 'true'
  }

  /** @param {Comparison} comparison */
  async #compare({ script, module, request, caveat }) {
    const sandbox = this.#sandboxes.get(script) ?? new Sandbox({
      parent: byId('workshop'), title: 'Official compiler', script, assets: { module },
    })
    this.#sandboxes.set(script, sandbox)
    const [verdict, { verdictView }] = await Promise.all([
      sandbox.ask(request), import('./verdict.js'),
    ])
    if (verdict?.error) throw new Error(`Nothing to compare: ${verdict.error.message}`)
    return verdict && verdictView(verdict, caveat)
  }
}
