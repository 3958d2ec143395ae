// A real application after `vuewasm site`, beside its Vite bundle: from navigation to the mounted
// app, on a slow phone, from a host that speaks HTTP/2, compresses, and answers 304.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { createHash, X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createSecureServer } from 'node:http2'
import { extname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { chromium } from 'playwright-core'
import { readTree, runCommand, scratch, TYPES } from '../commands/support.js'
import { apps, installApp, viteBuild } from '../support/apps.js'
import { launchOptions } from '../support/browser.js'
import { digest } from '../support/cache.js'
import { figure, interleave, milliseconds, verdict } from './measure.js'
import { throttle } from './pages.js'

function createCredentials() {
  const [key, cert] = ['key.pem', 'cert.pem'].map(name => join(scratch, name))
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes',
    '-subj', '/CN=127.0.0.1', '-keyout', key, '-out', cert], { stdio: 'pipe' })
  return { key: readFileSync(key), cert: readFileSync(cert) }
}

// A browser caches nothing from a host whose certificate it merely overlooks.
function launchTrusting({ cert }) {
  const key = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' })
  return chromium.launch(launchOptions([
    `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ]))
}

async function host(folder, credentials) {
  const tree = readTree(folder)
  // Other sites' stylesheets are no part of either.
  tree['index.html'] = tree['index.html'].replace(/<link [^>]*href="\/\/[^>]*>/g, '')
  const files = new Map(Object.entries(tree).map(([name, content]) =>
    [name, { body: gzipSync(Buffer.from(content, 'latin1')), etag: `"${digest(content)}"` }]))
  const server = createSecureServer(credentials, (request, response) => {
    const name = request.url.slice(1) || 'index.html'
    const { body, etag } = files.get(name) ?? {}
    if (!body) return response.writeHead(404, { 'content-type': 'text/html' }).end('<p>')
    const headers = { etag, 'cache-control': 'no-cache' }
    if (request.headers['if-none-match'] === etag) return response.writeHead(304, headers).end()
    const type = TYPES[extname(name)] ?? 'text/plain'
    response.writeHead(200, { ...headers, 'content-type': type, 'content-encoding': 'gzip' })
    return response.end(body)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return `https://127.0.0.1:${server.address().port}/`
}

function timeMounting() {
  window.elapsed = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector('.home-page') && resolve(performance.now()))
      .observe(document, { childList: true, subtree: true })
  })
}

async function timeVisit(browser, url, isSecond) {
  const page = await browser.newPage()
  await page.addInitScript(timeMounting)
  if (isSecond) {
    await page.goto(url).then(() => page.evaluate('elapsed'))
    await page.waitForTimeout(1000)
  }
  await page.goto(`${url}elsewhere`)
  await page.waitForTimeout(400) // The page's new process is still busy starting.
  await throttle(page)
  await page.goto(url, { waitUntil: 'commit' })
  const ms = await page.evaluate('elapsed')
  assert.match(await page.innerText('#app'), /A place to share your knowledge/)
  await page.close()
  return ms
}

export default async function* rows() {
  const app = apps?.find(({ name }) => name === 'realworld')
  if (!app) return console.error('Skipping the real application: there is no ../shared.')
  await runCommand(installApp(app), 'site', '--out-dir', join(scratch, 'site'))
  const credentials = createCredentials()
  const [site, built] =
    await Promise.all([join(scratch, 'site'), viteBuild(app)].map(each => host(each, credentials)))
  const browser = await launchTrusting(credentials)
  const visits = [['Slow phone: realworld after `site`', 1.7], ['  the same, second visit', 2]]
  for (const [index, [measure, goal]] of visits.entries()) {
    const { ours, vite } = await interleave({
      ours: () => timeVisit(browser, site, index > 0),
      vite: () => timeVisit(browser, built, index > 0),
    }, { rounds: 5, warmUpMs: 0 })
    yield {
      measure,
      ours: milliseconds(ours),
      peer: `Vite's bundle ${milliseconds(vite)}`,
      ratio: `${figure(ours / vite)}× as long`,
      goal: verdict(`at most ${goal}×`, ours / vite <= goal),
    }
  }
  await browser.close()
}
