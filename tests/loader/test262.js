// The module tests of test262, through the loader and in the browser itself.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../support/cache.js'

const ARCHIVE = join(root, '../shared/cases/test262-modules.tar.gz')
const FOLDER = join(root, 'build/test262')
const STRIDE = process.env.WHOLE_MATRIX ? 1 : 9

// What the browser passes and the loader does not, with the reason.
const KNOWN = {
  'test/language/import/import-attributes/json-named-bindings.js':
    'As after Vite, a JSON file also exports its members by name.',
}

const read = path => readFileSync(join(FOLDER, path), 'utf8')

function listCases() {
  mkdirSync(FOLDER, { recursive: true })
  execFileSync('tar', ['-xzf', ARCHIVE, '-C', FOLDER])
  return readdirSync(FOLDER, { recursive: true }).sort()
    .filter(path => /^test.*\.js$/.test(path) && !path.includes('_FIXTURE'))
    .map(path => ({ path, text: read(path) }))
    .filter(({ text }) => /^flags:.*\bmodule\b/m.test(text))
    .map(({ path, text }) => ({
      path,
      isAsync: /^flags:.*\basync\b/m.test(text),
      error: /^negative:[^]*?type: (\w+)/m.exec(text)?.[1],
    }))
}

// In the page. Each case has modules of its own, and the globals that it makes are taken away.
async function runCases({ createLoader, input: cases }) {
  const globals = new Set(Object.getOwnPropertyNames(window))
  async function attempt({ isAsync, error }, load) {
    const done = new Promise((resolve, reject) => {
      window.$DONE = failure => (failure ? reject(failure) : resolve())
      if (!isAsync) resolve()
    })
    const patience = new Promise(resolve => setTimeout(resolve, 10_000, 'It never ends.'))
    const run = Promise.all([load(), done]).then(
      () => error && 'It does not throw.',
      thrown => thrown?.constructor.name !== error && `${thrown?.message ?? thrown}`,
    )
    const failure = await Promise.race([run, patience])
    for (const name of Object.getOwnPropertyNames(window)) {
      if (!globals.has(name)) delete window[name]
    }
    return failure
  }
  const failures = {}
  let passed = 0
  for (const [index, each] of cases.entries()) {
    const url = `./${index}/${each.path}`
    const failure = await attempt(each, () => createLoader({ cache: false }).load(url))
    if (!failure) passed++
    else if (!await attempt(each, () => import(url))) failures[each.path] = failure
  }
  return { failures, passed }
}

function respond(path) {
  const file = path.replace(/^\d+\//, '')
  const headers = file.endsWith('.json') ? { 'content-type': 'application/json' } : {}
  return /\.\w+$/.test(file) && existsSync(join(FOLDER, file)) && { body: read(file), headers }
}

export default function (test, visit) {
  test('of test262, the loader passes what the browser passes', async (t) => {
    if (!existsSync(ARCHIVE)) return t.skip('../shared is not there')
    const cases = listCases().filter(({ path }, index) => index % STRIDE === 0 || path in KNOWN)
    const head = readdirSync(join(FOLDER, 'harness'))
      .map(name => `<script src="harness/${name}"></script>`).join('')
    const { value: { failures, passed } } = await visit({ head, respond }, runCases, cases)
    const unknown = Object.entries(failures).filter(([path]) => !(path in KNOWN))
    assert.deepEqual(unknown, [])
    assert.ok(passed > 0.9 * cases.length)
    const more = Object.keys(failures).length
    t.diagnostic(`${passed} of ${cases.length} pass, and ${more} more in the browser itself`)
  })
}
