// Modules that the browser imports itself.

/** @type {Map<string, Promise<boolean>>} */
const preloads = new Map()

/**
 * Fetches a library without running it. The browser keeps the outcome for every later import.
 * @type {(href: string, nonce: string, integrity?: string) => Promise<boolean>} whether it came
 */
export function preload(href, nonce, integrity) {
  const outcome = preloads.get(href) ?? new Promise((resolve) => {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', nonce, href })
    if (integrity) link.integrity = integrity
    if (!link.relList.supports(link.rel)) resolve(!integrity)
    link.onload = link.onerror = ({ type }) => {
      link.remove()
      resolve(type === 'load')
    }
    document.head.append(link)
  })
  preloads.set(href, outcome)
  return outcome
}
