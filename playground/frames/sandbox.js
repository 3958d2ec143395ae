// Runs a script in a frame with no origin and no network. A shared link is a stranger's code, and
// this is the only place where it may run. Whatever comes back is untrusted.

import { inlineScript } from '../analysis/standalone.js'
import { h } from '../panes/dom.js'
import { fetchAll, fetchText } from './assets.js'

const POLICY = 'default-src \'none\'; script-src \'unsafe-inline\' \'unsafe-eval\' blob:;'
  + ' style-src \'unsafe-inline\'; form-action \'none\';'
  + ['img', 'font', 'media', 'connect'].map(kind => ` ${kind}-src data: blob:;`).join('')
const PATIENCE_SECONDS = 5

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  #frame
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve()
  /** @type {((reply: any) => void) | undefined} */
  #settle
  /** @type {Record<string, ArrayBuffer> | undefined} the assets, until the frame has them */
  #unsent
  #requests = 0
  /** @param {MessageEvent} message */
  #hear = ({ source, data }) => {
    if (!source || source !== this.#frame?.contentWindow) return
    if (data?.event) this.options.onEvent?.(data.event)
    else this.#settle?.(data?.reply)
  }

  /**
   * @param {object} options
   * @param {HTMLElement} options.parent
   * @param {string} options.title
   * @param {string} options.script its path; it calls `answerRequests`
   * @param {Record<string, string>} [options.assets] paths, whose bytes go with a frame's first
   *   request under the same names
   * @param {boolean} [options.hasDialogs] whether `alert` and its like may open
   * @param {(event: any) => void} [options.onEvent] hears what the frame says unasked
   * @param {() => void} [options.onLeave] hears that the frame was ended for going elsewhere
   */
  constructor(options) {
    this.options = options
  }

  /**
   * @param {string} script
   * @param {Record<string, string>} [assets]
   */
  runs(script, assets) {
    return script === this.options.script
      && JSON.stringify(assets) === JSON.stringify(this.options.assets)
  }

  /**
   * Requests run one at a time, and only the newest matters.
   * @param {object} request
   * @returns {Promise<any>} the reply, or undefined if a newer request has come meanwhile
   */
  ask(request) {
    const number = ++this.#requests
    const isNewest = () => number === this.#requests
    const reply = this.#queue.then(async () => {
      const { script, assets = {} } = this.options
      const [code, bytes] = await Promise.all([fetchText(script), fetchAll(assets)])
      if (isNewest() && !this.#frame) {
        this.#unsent = bytes
        await this.#start(code)
      }
      return isNewest() ? this.#send(request) : undefined
    })
    this.#queue = reply.catch(() => {})
    return this.#queue.then(() => isNewest() ? reply : undefined)
  }

  /** Ends the frame and all that runs in it. The next request gets a new one. */
  stop() {
    this.#requests++
    this.#settle?.(undefined)
    this.#remove()
  }

  #remove() {
    removeEventListener('message', this.#hear)
    this.#frame?.remove()
    this.#frame = undefined
  }

  /** @param {string} script */
  async #start(script) {
    const { parent, title, hasDialogs } = this.options
    const srcdoc = `<!doctype html><html lang="en"><title>${title}</title>`
      + `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`
      + `<body>${inlineScript(script)}`
    const sandbox = `allow-scripts allow-forms${hasDialogs ? ' allow-modals' : ''}`
    const frame = h('iframe', { sandbox, title, srcdoc })
    addEventListener('message', this.#hear)
    parent.append(this.#frame = frame)
    await new Promise((resolve) => {
      this.#settle = resolve
      frame.addEventListener('load', resolve)
    })
    // The page's policy stops the request, but the frame is left on the browser's error page.
    frame.addEventListener('load', () => {
      this.#remove()
      this.options.onLeave?.()
    })
  }

  /** @param {object} request */
  #send(request) {
    const target = this.#frame?.contentWindow
    return target && new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#remove()
        reject(new Error(`Stopped after ${PATIENCE_SECONDS} seconds with no answer.`))
      }, PATIENCE_SECONDS * 1000)
      this.#settle = (reply) => {
        clearTimeout(timer)
        resolve(reply)
      }
      target.postMessage({ ...request, assets: this.#unsent }, '*')
      this.#unsent = undefined
    })
  }
}
