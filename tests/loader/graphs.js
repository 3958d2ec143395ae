// Seeded graphs of imports, whose effects must come in the order that native modules give them.
import assert from 'node:assert/strict'
import { createDice } from '../fuzz/random.js'

const NAMES = ['a', 'b', 'c']
const GATES = 3
const ORIGIN = 'https://graphs.invalid'
const BATCH_SIZE = 250

const asData = code => `data:text/javascript,${encodeURIComponent(code)}`

function writeLibrary(dice, label) {
  const failure = dice.maybe(0.05, () => `throw new RangeError('${label}')`)
  return asData(`log('${label}'); export let a = '${label}', lib = 1; ${failure}`)
}

function writeWait(dice, hasLibraries) {
  return dice.choose(
    [4, () => 'await 0'],
    [3, () => `await gates[${dice.below(GATES)}]`],
    [1, () => 'if (!log) await 0'],
    // A promise's own reactions cannot be kept from running while a library is imported.
    [hasLibraries ? 0 : 2, () => 'await Promise.resolve().then(() => log("then"))'],
    [hasLibraries ? 0 : 1, () => 'for await (const each of [1]) log("each")'],
  )
}

// Statements that name another module, and expressions that read what they import.
function writeImports(dice, files, libraries, exported) {
  const reads = []
  const free = () => NAMES.find(name => !exported.has(name) && exported.add(name))
  const statements = Array.from({ length: dice.below(4) }, (_, index) => {
    // Only running tells what a library exports, so nothing that could be missing is asked of it.
    if (libraries.length && dice.chance(0.25)) {
      reads.push(`l${index}`)
      return `import { lib as l${index} } from '${dice.pick(libraries)}'`
    }
    const from = `from '${dice.pick(files)}'`
    const forward = (what) => {
      const name = free()
      return name ? `export ${what(name)} ${from}` : `import {} ${from}`
    }
    return dice.choose(
      [5, () => `import {} ${from}`],
      [2, () => reads.push(`i${index}`) && `import { own as i${index} } ${from}`],
      [0.3, () => reads.push(`i${index}`) && `import { ${dice.pick(NAMES)} as i${index} } ${from}`],
      [2, () => reads.push(`Object.entries(n${index})`) && `import * as n${index} ${from}`],
      [3, () => `export * ${from}`],
      [1, () => forward(name => `{ own as ${name} }`)],
      [0.2, () => forward(name => `{ ${dice.pick(NAMES)} as ${name} }`)],
    )
  })
  return { statements, reads }
}

function writeModule(dice, label, files, libraries) {
  const exported = new Set(NAMES.filter(() => dice.chance(0.3)))
  const own = [...exported].map(name => `export ${dice.pick(['let', 'var'])} ${name} = '${label}'`)
  const { statements, reads } = writeImports(dice, files, libraries, exported)
  const logs = [`log('${label}')`, ...reads.map(read => `peek(() => ${read})`)]
  const waits = Array.from({ length: dice.chance(0.35) ? 1 + dice.below(3) : 0 },
    () => `${writeWait(dice, libraries.length)}; log('${label} goes on')`)
  const rest = [...waits, `own = '${label} has run'`]
  if (dice.chance(0.05)) rest.splice(dice.below(rest.length), 0, `throw new RangeError('${label}')`)
  return [...statements, `export let own = '${label}'`, ...own, ...logs, ...rest].join('\n')
}

export function makeGraph(seed, index) {
  const dice = createDice(seed, index)
  const base = `${ORIGIN}/${index}/`
  const urls = Array.from({ length: 2 + dice.below(7) }, (_, n) => `${base}m${n}.js`)
  const libraries = Array.from({ length: dice.chance(0.3) ? 1 + dice.below(2) : 0 },
    (_, n) => writeLibrary(dice, `library ${index}.${n}`))
  const files =
    Object.fromEntries(urls.map((url, n) => [url, writeModule(dice, n, urls, libraries)]))
  // The last import of an entry tells that all others have had their turns.
  const entries = Array.from({ length: 1 + dice.below(3) }, (_, n) => {
    const imports = [dice.pick(urls), dice.pick(urls), `${base}last${n}.js`]
    files[imports[2]] = 'arrive()'
    files[`${base}entry${n}.js`] = imports.map(url => `import '${url}'\n`).join('')
    return `${base}entry${n}.js`
  })
  const steps = [...entries]
  for (let gate = 0; gate < GATES; gate++) steps.splice(dice.below(steps.length + 1), 0, gate)
  return { index, files, steps, slow: urls.filter(() => dice.chance(0.2)) }
}

// In the page. The browser has the same files in a frame, through its import map.
async function compareGraphs({ createLoader, input: graphs }) {
  const { port1, port2 } = new MessageChannel()
  const waiting = []
  port1.onmessage = () => waiting.shift()()
  const nextTask = () => new Promise(resolve => port2.postMessage(waiting.push(resolve)))

  async function play(realm, load, { steps }) {
    const [effects, openers] = [[], []]
    realm.gates = steps.map(() => new realm.Promise(resolve => openers.push(resolve)))
    realm.log = text => effects.push(text)
    realm.peek = (read) => {
      try {
        effects.push(`${read()}`)
      } catch (error) {
        effects.push(error.name)
      }
    }
    const outcomes = steps.map(() => 'waits')
    for (const [index, step] of steps.entries()) {
      await new Promise((resolve) => {
        realm.arrive = resolve
        if (typeof step === 'number') return resolve(openers[step]())
        load(step)
          .then(() => 'ran', error => (error.name === 'RangeError' ? error.message : error.name))
          .then(outcome => resolve((outcomes[index] = outcome)))
      })
      await nextTask()
      effects.push(`| ${outcomes}`)
    }
    return effects
  }

  const files = new Map(graphs.flatMap(graph => Object.entries(graph.files)))
  const imports = Object.fromEntries([...files]
    .map(([url, code]) => [url, `data:text/javascript,${encodeURIComponent(`${code}//${url}`)}`]))
  const frame = document.body.appendChild(document.createElement('iframe'))
  frame.contentDocument.write(`<script type="importmap">${JSON.stringify({ imports })}</script>
    <script>load = url => import(url)</script>`)
  frame.contentDocument.close()
  const realm = frame.contentWindow
  const slow = new Set(graphs.flatMap(graph => graph.slow))
  const { load } = createLoader({
    base: graphs[0].steps.find(step => typeof step === 'string'),
    files: Object.fromEntries([...files].filter(([url]) => !slow.has(url))),
    fetch: url => nextTask().then(nextTask).then(() => new Response(files.get(url))),
  })
  const differences = []
  for (const graph of graphs) {
    const ours = await play(window, load, graph)
    const native = await play(realm, realm.load, graph)
    if (`${ours}` !== `${native}`) differences.push({ ...graph, ours, native })
  }
  return differences
}

export async function* findDifferences(visit, seed, count) {
  for (let first = 0; first < count; first += BATCH_SIZE) {
    const graphs = Array.from({ length: Math.min(BATCH_SIZE, count - first) },
      (_, index) => makeGraph(seed, first + index))
    yield* (await visit({}, compareGraphs, graphs)).value
  }
}

export default function (test, visit) {
  const [seed, count] = [process.env.SEED ?? 1, process.env.GRAPHS ?? 100].map(Number)
  test(`${count} graphs of imports run as native modules do (seed ${seed})`, async () => {
    const differences = []
    for await (const difference of findDifferences(visit, seed, count)) differences.push(difference)
    const size = ({ files }) => JSON.stringify(files).length
    const [smallest] = differences.sort((a, b) => size(a) - size(b))
    assert.ok(!smallest,
      `${differences.length} differ, such as ${JSON.stringify(smallest, null, 1)}`)
  })
}
