// Headless Chromium, and a loopback server for the pages that it visits.
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { delimiter, extname, join } from 'node:path'
import { after } from 'node:test'
import { chromium } from 'playwright-core'
import { root } from './cache.js'

const CONTENT_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
}

export function launchOptions(flags = [], program = 'chromium') {
  const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter)
    .map(folder => join(folder, program))
    .find(existsSync)
  if (!executablePath) throw new Error(`Put ${program} on PATH, or name a browser in $CHROMIUM.`)
  const args = [
    '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', ...flags,
  ]
  return { executablePath, args }
}

export const launchWholeBrowser = () => chromium.launch(launchOptions())

// The same engine without a browser's windows, which opens a page in a third of the time.
export const launchBrowser = flags =>
  chromium.launch(launchOptions(flags, 'chromium-headless-shell'))

// Serves `routes`, and for any other path the file under `directory`. A route is a body (string or
// bytes) or `{ body, headers, status }`; `headers` go with every response.
export async function serve({ routes = {}, headers = {}, directory = root } = {}) {
  const server = createServer(async (request, response) => {
    // Parsing resolves every "..", and the path is not decoded, so it stays in the directory.
    const { pathname } = new URL(request.url, 'http://localhost')
    const file = pathname.endsWith('/') ? `${pathname}index.html` : pathname
    const missing = { status: pathname === '/favicon.ico' ? 204 : 404, body: '' }
    const found = routes[pathname] ?? await readFile(join(directory, file)).catch(() => missing)
    const route = found.body === undefined ? { body: found } : found
    const type = CONTENT_TYPES[extname(file) || '.html'] ?? 'application/octet-stream'
    const etag = request.headers['if-none-match']
    const status = etag && etag === route.headers?.etag ? 304 : route.status ?? 200
    response.writeHead(status, { 'content-type': type, ...headers, ...route.headers })
    response.end(route.body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}

// Gives the page's uncaught exceptions and its console's warnings and errors, as they arrive.
export function watchProblems(page) {
  const problems = []
  page.on('pageerror', error => problems.push(String(error)))
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) problems.push(message.text())
  })
  return problems
}

// Call once, at the top of a test file. Gives `open(t, options)`, which visits `options.path` on a
// server of its own (see `serve`) and resolves to `{ page, problems, url }`, all closed with `t`.
export function useBrowser(flags) {
  let launched
  after(async () => (await launched)?.close())
  return async function open(t, { path = '/', context, ...site } = {}) {
    const browser = await (launched ??= launchBrowser(flags))
    const server = await serve(site)
    t.after(server.close)
    const page = await browser.newPage(context)
    t.after(() => page.close())
    const problems = watchProblems(page)
    await page.goto(server.url + path)
    return { page, problems, url: server.url }
  }
}

// Lets a page's modules import 'vuewasm', 'vuewasm/runtime' and 'vue' (a runtime-only build).
export function importMap(vue = '/node_modules/vue/dist/vue.runtime.esm-browser.js') {
  const imports = { vue, 'vuewasm': '/web/index.js', 'vuewasm/runtime': '/web/runtime.js' }
  return `<script type="importmap">${JSON.stringify({ imports })}</script>`
}
