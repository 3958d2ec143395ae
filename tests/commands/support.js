// Small projects in folders outside the checkout, the commands run in them, and their sites served.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import {
  mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { dirname, extname, join, relative } from 'node:path'
import { usersEnv } from '../support/apps.js'
import { watchProblems } from '../support/browser.js'
import { root } from '../support/cache.js'

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'vuewasm-commands-')))
process.on('exit', () => rmSync(scratch, { recursive: true }))

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    const text = typeof content === 'string' ? content : JSON.stringify(content)
    writeFileSync(join(folder, name), text)
  }
}

// The checkout's `packages` are linked into it, as pnpm would.
export function createProject(files, packages = []) {
  const folder = join(mkdtempSync(join(scratch, 'project-')), 'app')
  writeFiles(folder, files)
  for (const name of ['vue', ...packages]) {
    const link = join(folder, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(join(root, 'node_modules', name), link)
  }
  return folder
}

export const packageOf = (name, manifest, files) => Object.fromEntries(
  Object.entries({ 'package.json': { name, version: '1.0.0', ...manifest }, ...files })
    .map(([path, content]) => [`node_modules/${name}/${path}`, content]))

export const PAGE = `<!doctype html>
<title>A test</title>
<div id="app"></div>
<script type="module" src="/src/main.js"></script>
`
export const MAIN = `import { createApp } from 'vue'
import App from './App.vue'
createApp(App).mount('#app')
`

// Never rejects.
export const runNode = (cwd, args) => new Promise((resolve) => {
  execFile(process.execPath, args, { cwd, env: usersEnv }, (error, stdout, stderr) =>
    resolve({ code: error?.code ?? 0, stdout, stderr }))
})

export const tryCommand = (folder, ...args) =>
  runNode(folder, [join(root, 'bin/vuewasm.js'), ...args])

export async function succeeds(running) {
  const result = await running
  if (result.code) throw new Error(`The command failed.\n${result.stderr}`)
  return result
}

export const runCommand = (...args) => succeeds(tryCommand(...args))

export const runVite = (folder, ...args) =>
  succeeds(runNode(folder, ['node_modules/vite/bin/vite.js', 'build', ...args]))

// The contents of all files, by their paths.
export const readTree = folder => Object.fromEntries(
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map(path => [relative(folder, path), readFileSync(path, 'latin1')]))

export const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
}

// A static host with `folder` at `base`, and nothing elsewhere. It lists what it was asked for.
export async function serveSite(folder, { base = '/', headers, fallback } = {}) {
  const [requests, missing] = [[], []]
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html')
    const asked = path.startsWith(base) ? decodeURIComponent(path.slice(base.length)) : '.'
    const name = fallback && !asked.includes('.') ? fallback : asked
    requests.push(name)
    try {
      const body = readFileSync(join(folder, name))
      response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'text/plain', ...headers })
      response.end(body)
    } catch {
      if (path !== '/favicon.ico') missing.push(path)
      response.writeHead(path === '/favicon.ico' ? 204 : 404).end()
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    requests,
    missing,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}

// Opens a site, and gives what its page puts in `window.found`, or else its first uncaught error.
export async function findIn(browser, folder, { path = '', ...options } = {}) {
  const server = await serveSite(folder, options)
  const page = await browser.newPage()
  const problems = watchProblems(page)
  try {
    const failed = page.waitForEvent('pageerror', { timeout: 0 }).catch(() => {})
    await page.goto(server.url + path)
    const looking = page.waitForFunction(() => window.found, null, { timeout: 100_000 })
    const found = await Promise.race([failed, looking.then(handle => handle.jsonValue())])
    return { found, problems, requests: server.requests, missing: server.missing }
  } finally {
    await page.close()
    server.close()
  }
}
