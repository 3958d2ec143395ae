// Modules that the browser imports itself.
import { withTrusted } from '../core/policy.js'

/** @import { Namespace } from './modules/record.js' */

/** @type {Map<string, Promise<boolean>>} */
const preloads = new Map()

/** @type {Map<string, Namespace>} */
export const ranLibraries = new Map()

/**
 * A link fetches one file. A script also fetches what that imports, and does not run once it has
 * moved to another document.
 * @type {(url: string, nonce: string) => void}
 */
function preloadImports(url, nonce) {
  const script = Object.assign(document.createElement('script'), { type: 'module', nonce })
  withTrusted('createScriptURL', url, src => (script.src = src))
  new Document().adoptNode(document.head.appendChild(script))
}

/** @type {(href: string, nonce: string, integrity?: string) => Promise<boolean>} */
const fetchModule = (href, nonce, integrity) => new Promise((resolve) => {
  const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', nonce, href })
  if (integrity) link.integrity = integrity
  if (!link.relList.supports(link.rel)) resolve(!integrity)
  for (const type of ['load', 'error']) {
    link.addEventListener(type, () => {
      link.remove()
      resolve(type === 'load')
    })
  }
  document.head.append(link)
  if (!integrity) preloadImports(href, nonce)
})

/**
 * Fetches a library without running it. The browser keeps the outcome for every later import.
 * @type {(url: string, nonce: string, integrity?: string) => Promise<boolean>} whether it came
 */
export function preload(url, nonce, integrity) {
  const outcome = preloads.get(url) ?? fetchModule(url, nonce, integrity)
  preloads.set(url, outcome)
  return outcome
}

/** @type {(url: string) => Promise<Namespace>} */
export async function importLibrary(url) {
  const namespace = await import(/* @vite-ignore */ url)
  ranLibraries.set(url, namespace)
  return namespace
}

/** @type {(url: string, nonce: string, integrity?: string) => Promise<void>} */
export async function preloadOrThrow(url, nonce, integrity) {
  if ((!integrity && !url.startsWith('http')) || await preload(url, nonce, integrity)) return
  if (integrity) throw new Error(`${url} cannot be fetched, or does not match its integrity.`)
  await importLibrary(url) // Only this tells why.
}
