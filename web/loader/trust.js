// Which of the page's tags the loader may believe. A Content Security Policy does not stop it from
// reading one, so markup that slipped into the page could otherwise have code run.
import { withTrusted } from '../core/policy.js'

/** @type {Map<string, boolean>} by nonce and text */
const verdicts = new Map()

const pageScripts = () => [...document.scripts]
const pageNonces = () => [...new Set(pageScripts().map(({ nonce }) => nonce || ''))].filter(Boolean)

/** Then any markup can run code, and there is nothing to guard. */
function allowsHandlers() {
  const element = document.createElement('i')
  withTrusted('createScript', ';', code => element.setAttribute('onclick', code))
  return Boolean(element.onclick)
}

/**
 * Asks the policy about a script in markup, in an empty frame that inherits it. A script that we
 * made ourselves would tell nothing: 'strict-dynamic' lets it in with any nonce.
 * @param {string} nonce
 * @param {string} text must throw, which is how it shows that it was let in
 */
function allowsMarkup(nonce, text) {
  const frame = document.documentElement.appendChild(document.createElement('iframe'))
  const inner = frame.contentDocument
  // A sandboxed page cannot reach into its frames. A forged nonce would be a second one.
  let isAllowed = !inner && nonce !== '' && `${pageNonces()}` === nonce
  try {
    inner?.open().defaultView?.addEventListener('error', (event) => {
      isAllowed = true
      event.preventDefault()
    })
    const markup = `<script nonce="${nonce}">${text}</script>`
    withTrusted('createHTML', markup, html => inner?.write(html))
  } finally {
    frame.remove()
  }
  return isAllowed
}

/** @type {(nonce: string, text?: string) => boolean} */
function allows(nonce, text = 'throw 0') {
  const key = `${nonce} ${text}`
  const verdict = verdicts.get(key) ?? ((!nonce && allowsHandlers()) || allowsMarkup(nonce, text))
  verdicts.set(key, verdict)
  return verdict
}

/**
 * A tag that is left open swallows the next one, with its nonce. A browser does not count that.
 * @param {HTMLScriptElement} tag
 */
function nonceOf({ attributes, nonce = '' }) {
  const isStolen = [...attributes].some(({ name, value }) => /<(script|style)/i.test(name + value))
  return isStolen || /[^\w+/=-]/.test(nonce) ? '' : nonce
}

/**
 * Whether the policy would run a script that stood in the place of this tag.
 * @param {HTMLScriptElement} tag
 */
export function isTrusted(tag) {
  // An import map may be let in by its hash. As a script, a JSON object is only a syntax error.
  const isMap = tag.type === 'importmap' && /^\s*\{\s*"\w+"\s*:/.test(tag.text)
  return allows(nonceOf(tag), isMap && !/<[/!]/.test(tag.text) ? tag.text : undefined)
}

/** @param {string} type */
export const scriptsOfType = type =>
  pageScripts().filter(script => script.type.trim().toLowerCase() === type)

/** The nonce of the page's own scripts. Any other is forged. */
export function findNonce() {
  const nonces = pageNonces()
  if (nonces.length < 2) return nonces[0] ?? ''
  return pageScripts().map(nonceOf).find(nonce => nonce && allows(nonce)) ?? ''
}
