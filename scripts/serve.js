// Serves site/, or the folder given as an argument, to this machine alone. $PORT picks the port.

import { existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname, join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'

/** @import { AddressInfo } from 'node:net' */

/** @type {Record<string, string | undefined>} */
const CONTENT_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
}

const folder = process.argv[2] ?? fileURLToPath(new URL('../site', import.meta.url))
const port = process.env.PORT || '8080'

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message)
  process.exit(1)
}

/**
 * @param {string} url
 * @returns {Promise<{ status: number, headers?: Record<string, string>, body?: Buffer | string }>}
 */
async function respond(url) {
  const { pathname } = new URL(url, 'http://localhost')
  // Normalising an absolute path drops every "..", so the file is inside the folder.
  const path = posix.normalize(decodeURIComponent(pathname).replaceAll('\\', '/'))
  const file = join(folder, path, path.endsWith('/') ? 'index.html' : '')
  if ((await stat(file)).isDirectory()) {
    return { status: 302, headers: { location: `${encodeURI(path)}/` } }
  }
  const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream'
  const headers = { 'content-type': type, 'cache-control': 'no-cache' }
  return { status: 200, headers, body: await readFile(file) }
}

if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`PORT must be 0 to 65535, not "${port}".`)
if (!existsSync(join(folder, 'index.html'))) fail(`${folder} holds no site. Run ./build.sh site.`)

const server = createServer(async (request, response) => {
  const { status, headers, body } = await respond(request.url ?? '/')
    .catch(() => ({ status: 404, headers: { 'content-type': 'text/plain' }, body: 'Not found\n' }))
  response.writeHead(status, headers).end(body)
})
server.on('error', error => fail(`${error.message}. Set PORT to another port.`))
server.listen(Number(port), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`)
})
