// What the groups that run in Chromium share.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { launchWholeBrowser, serve, watchProblems } from '../support/browser.js'
import { root } from '../support/cache.js'
import { interleave } from './measure.js'

// A page gets a precise clock only when it is isolated.
const headers = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}

export const OFFICIAL_BROWSER_BUILD =
  '/node_modules/@vue/compiler-dom/dist/compiler-dom.esm-browser.prod.js'

const script = source => `<script src="${source}"></script>`
export const SCRIPT_TAGS = {
  'ours': script('/node_modules/vue/dist/vue.runtime.global.prod.js') +
    script('/wasm/dist/vuewasm.global.js'),
  'full build': script('/node_modules/vue/dist/vue.global.prod.js'),
}

// Calls `use(visit)`, where `visit(path)` gives a page with empty caches. A page that reports a
// problem has not done the work that we time, so that ends the benchmark.
export async function withPages(site, use) {
  const [browser, server] = await Promise.all([launchWholeBrowser(), serve({ headers, ...site })])
  const problemLists = []
  try {
    const result = await use(async (path) => {
      const page = await browser.newPage()
      problemLists.push(watchProblems(page))
      await page.goto(server.url + path)
      return page
    })
    const [problem] = problemLists.flat()
    if (problem) throw new Error(`A page reported: ${problem}`)
    return result
  } finally {
    server.close()
    await browser.close()
  }
}

// A slow phone: 1.6 Mbit/s, 150 ms for each request, and a processor four times slower.
export async function throttle(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions',
    { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 })
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
}

export const projectFiles = paths =>
  Object.fromEntries(paths.map(path => [path, readFileSync(join(root, path))]))

const AS_STATIC_HOST = { 'content-encoding': 'gzip', 'cache-control': 'no-cache', 'etag': '"1"' }

// Opens each of `pages` again and again, with empty caches or after one visit, from a server that
// sends it and `files` gzipped. A page sets `elapsed` to a promise of its time. Gives each one's
// median, and what its `#app` last held.
export async function timeFreshPages(pages, files, { rounds, isThrottled, isSecondVisit }) {
  const named = Object.entries(pages).map(([name, html]) => [`/${name}.html`, html])
  const routes = Object.fromEntries([['/', ''], ...named, ...Object.entries(files)].map(
    ([path, body]) => [path, { body: gzipSync(body), headers: AS_STATIC_HOST }]))
  const contents = {}
  const times = await withPages({ routes }, (visit) => {
    const load = name => async () => {
      const page = await visit('/')
      const address = new URL(`${name}.html`, page.url()).href
      if (isSecondVisit) await page.goto(address).then(() => page.evaluate('elapsed'))
      await page.waitForTimeout(400) // The page's new process is still busy starting.
      if (isThrottled) await throttle(page)
      await page.goto(address)
      const ms = await page.evaluate('elapsed')
      contents[name] = await page.evaluate(`[app.querySelectorAll('*').length, app.innerText]`)
      await page.close()
      return ms
    }
    const contenders = Object.fromEntries(Object.keys(pages).map(name => [name, load(name)]))
    return interleave(contenders, { rounds, warmUpMs: 0 })
  })
  return { times, contents }
}
