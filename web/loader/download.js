// Gets a file as the server has it now.
import { extensionOf } from '../graph/urls.js'
import { checkIntegrity } from './integrity.js'

/** @import { HostFile } from '../graph/host.js' */

/**
 * @typedef {object} Server
 * @property {(url: string, init: RequestInit) => Response | Promise<Response>} [fetch]
 * @property {(url: string) => string | undefined} integrityOf
 * @property {(url: string) => boolean} isLasting
 * @property {import('./storage.js').Marks} marks
 */

/**
 * Hosts of single-page apps answer any path with their page, and others list a folder. The type
 * alone does not tell, since some servers give it to every file that they do not know.
 * @type {(response: Response, text: string, url: string) => boolean}
 */
function isPageInstead(response, text, url) {
  const extension = extensionOf(url)
  const isHtml = response.headers.get('content-type')?.includes('html') && /^\s*</.test(text)
  if (!isHtml || extension === 'html') return false
  const startsAsComponent = /^\s*<(!--|template|script|style)/.test(text)
  return extension !== 'vue' || !startsAsComponent || /<!doctype|type=.?importmap/i.test(text)
}

/**
 * A page from `vuewasm site` starts its requests before the loader has come. Each serves once.
 * @type {(url: string) => Promise<Response> | undefined}
 */
function takeEarlyRequest(url) {
  const requests = Reflect.get(globalThis, 'vuewasmRequests')
  const request = requests?.[url]
  return request instanceof Promise && delete requests[url] ? request : undefined
}

/**
 * Only an ETag can vouch for the browser's copy. A server that goes by dates misses a second edit
 * within one second, and a file that is replaced by an older one.
 * @type {(server: Server, url: string) => Promise<Response>}
 */
async function request({ fetch: get = fetch, isLasting, marks }, url) {
  const early = takeEarlyRequest(url)
  if (isLasting(url)) return early ?? get(url, { cache: 'force-cache' })
  if (early || marks.hasEtags) {
    const response = await (early ?? get(url, { cache: 'no-cache' }))
    const { headers } = response
    marks.hasEtags = headers.has('etag') || (marks.hasEtags && !response.ok)
    if (headers.has('etag') || !headers.has('last-modified')) return response
  }
  const response = await get(url, { cache: 'reload' })
  marks.hasEtags ||= response.headers.has('etag')
  return response
}

/**
 * Gives nothing for a missing file.
 * @type {(server: Server, url: string) => Promise<HostFile & { bytes: Uint8Array } | undefined>}
 */
export async function download(server, url) {
  try {
    const response = await request(server, url)
    // Some stores say 403 for a file that they do not have.
    if ([403, 404, 410].includes(response.status)) return undefined
    if (!response.ok) throw new Error(`The server answered ${response.status}.`)
    const buffer = await response.arrayBuffer()
    const text = new TextDecoder().decode(buffer)
    if (isPageInstead(response, text, url)) return undefined
    const moved = response.redirected ? response.url : undefined
    const integrity = server.integrityOf(url) ?? (moved && server.integrityOf(moved))
    if (integrity) await checkIntegrity(buffer, integrity)
    return { url: moved, text, bytes: new Uint8Array(buffer), isVerified: Boolean(integrity) }
  } catch (cause) {
    throw new Error(`Cannot fetch ${url}. ${/** @type {Error} */ (cause)?.message}`, { cause })
  }
}
