// Serves each test's site under a path of its own, and has a browser show it in a frame. The page
// posts what it saw, because Playwright cannot drive a stock Firefox.
import { EventEmitter, once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { after } from 'node:test'
import { startFirefox } from '../browser/firefox.js'
import { launchBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'

export const VUE = '/node_modules/vue/dist/vue.runtime.esm-browser.prod.js'
export const VUE_DEV = '/node_modules/vue/dist/vue.runtime.esm-browser.js'
export const VAPOR_DEV = '/node_modules/vue-3.6/dist/vue.runtime-with-vapor.esm-browser.js'
export const LOADER = '/wasm/dist/vuewasm.loader.js'

// As an ordinary server has them: with no charset, and `.ts` as a video.
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.ts': 'video/mp2t',
}

const DRIVER = `<!doctype html><body><script type="module">
  for (;;) {
    const frame = Object.assign(document.createElement('iframe'), { width: 1100, height: 600 })
    frame.src = await (await fetch('/next', { method: 'POST' })).text()
    document.body.replaceChildren(frame)
  }
</script>`

// In the page, for `work`.
const HELPERS = `
  const until = async (condition) => {
    while (!condition()) await new Promise(resolve => setTimeout(resolve, 5))
    return condition()
  }
  const find = selector => until(() => document.querySelector(selector))
  const style = (selector, name) => getComputedStyle(document.querySelector(selector))[name]
  const failure = promise => promise.then(() => 'no error', error =>
    ({ ...error, name: error.name, message: error.message, stack: error.stack }))
  async function mount(loading) {
    const [{ createApp }, { default: App }] = await Promise.all([import('vue'), loading])
    window.mounted?.unmount()
    ;(window.mounted = createApp(App)).mount('#app')
    return document.querySelector('#app')
  }`

function pageOf({ imports, body = '', head = '', loader = LOADER }, work, input) {
  const map = { imports: { 'vue': VUE, '@/': './src/', ...imports } }
  return `<!doctype html><meta charset="utf-8">${head}
    <script nonce="n">
      var problems = []
      addEventListener('error', event => problems.push(event.error?.message ?? event.message))
      addEventListener('unhandledrejection', event => problems.push('Unhandled ' + event.reason))
      addEventListener('securitypolicyviolation', event => problems.push(event.violatedDirective))
      for (const name of ['warn', 'error']) console[name] = text => problems.push(String(text))
    </script>
    <script nonce="n" type="importmap">${JSON.stringify(map)}</script>
    <div id="app"></div>${body}
    <script nonce="n" type="module">
      ${loader ? `import * as loader from '${loader}'` : 'const loader = {}'}
      ${HELPERS}
      const input = ${JSON.stringify(input ?? null).replaceAll('<', '\\u003c')}
      const tools = { ...loader, until, find, style, failure, mount, input }
      const outcome = await (${`${work}`.replaceAll('</script', '<\\/script')})(tools)
        .then(value => ({ value }), error => ({ error: error + '\\n' + error?.stack }))
      fetch('/report', { method: 'POST', body: JSON.stringify({ ...outcome, problems }) })
    </script>`
}

async function answer(site, path, headers) {
  const special = await site.respond?.(path, site, headers)
  if (special) return special
  const body = path === '' ? site.page : site.files?.[path]
  return body === undefined ? { status: 404 } : { body, headers: path ? {} : site.headers }
}

async function startServer(events) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost')
    const send = ({ status = 200, headers, body }) => response.writeHead(status, {
      'content-type': TYPES[extname(pathname) || '.html'] ?? 'application/octet-stream',
      ...headers,
    }).end(body)
    const { site } = events
    if (pathname === '/') return send({ body: DRIVER })
    if (pathname === '/next') return events.emit('ready', events.show = body => send({ body }))
    if (pathname === '/report') return events.emit('report', await json(request), send({}))
    if (site && pathname.startsWith(site.path)) {
      site.requests.push(request.url.slice(site.path.length))
      return send(await answer(site, decodeURI(pathname.slice(site.path.length)), request.headers))
    }
    const headers = { 'cache-control': 'max-age=600', 'access-control-allow-origin': '*' }
    send(await readFile(join(root, pathname))
      .then(body => ({ body, headers }), () => ({ status: 404 })))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

const BROWSERS = {
  async Chromium(url, cleanUp) {
    const browser = await launchBrowser()
    cleanUp(() => browser.close())
    await (await browser.newPage({ colorScheme: 'light' })).goto(url)
  },
  Firefox(url, cleanUp) {
    startFirefox({ after: cleanUp }, url, Number(new URL(url).port))
  },
}

// Call at the top of a test file. Gives `visit(site, work, input)`, which runs `work` in the site's
// page and resolves to `{ value, problems, requests, url }`. A site has `files`; `imports`, `head`
// and `body` for its page; that page's `headers`; `hasNonce: false`; and
// `respond(path, site, headers)` to answer otherwise.
export function useSites(browser) {
  const events = new EventEmitter()
  const cleanUps = []
  let started
  let count = 0
  after(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp()
  })

  async function start() {
    const server = await startServer(events)
    cleanUps.push(() => server.close().closeAllConnections())
    const origin = `http://127.0.0.1:${server.address().port}`
    await BROWSERS[browser](origin, cleanUp => cleanUps.push(cleanUp))
    return origin
  }

  return async function visit(given, work, input) {
    const origin = await (started ??= start())
    const path = given.path ?? `/sites/${count++}/`
    const page = pageOf(given, work, input)
      .replaceAll(' nonce="n"', given.hasNonce === false ? '' : '$&')
    const site = events.site = { ...given, path, page, url: origin + path, requests: [] }
    if (!events.show) await once(events, 'ready')
    events.show(path)
    events.show = undefined
    const [{ value, error, problems }] = await once(events, 'report')
    if (error) throw new Error(`${error}\n${problems.join('\n')}`)
    return { value, problems, requests: site.requests.slice(1), url: site.url }
  }
}
