// A worker for Node and for browsers: takes the name of a case, and answers with how it went.
import { compile, init, parse } from '../../web/index.js'
import * as lean from '../../web/index.js?lean'
import { cases } from './cases.js'
import { latestMemorySize } from './memories.js'

const LEAN_URL = new URL('../../wasm/dist/runtime.wasm', import.meta.url)
const LARGE_URL = new URL('sfc.wasm', LEAN_URL)

// Trees are too deep for recursion, and share nodes.
function treeHolds(root, name) {
  const nodes = new Set([root])
  for (const node of nodes) {
    if (node.content?.includes?.(name)) return true
    for (const child of Object.values(node)) if (child instanceof Object) nodes.add(child)
  }
  return false
}

function attempt({ template, options, tree, isLean }) {
  const text = template(compile)
  try {
    if (tree === 'parse') return { hasCore: treeHolds(parse(text, options), 'core') }
    const result = compile(text, options)
    if (tree) return { hasCore: treeHolds(result.ast, 'core') }
    if (isLean && lean.compile(text, options).code !== result.code) return { error: 'It differs.' }
    return { hasCore: result.code.includes('core'), length: result.code.length }
  } catch ({ name, message }) {
    return { error: `${name}: ${message}` }
  }
}

async function answer(name) {
  await init(cases.get(name).options?.vapor && LARGE_URL)
  if (cases.get(name).isLean) await lean.init(LEAN_URL)
  const outcome = attempt(cases.get(name))
  return { ...outcome, memory: latestMemorySize(), nextCode: compile('<p>{{ next }}</p>').code }
}

const port = globalThis.process ? process.getBuiltinModule('node:worker_threads').parentPort : self
port.addEventListener('message', async ({ data }) =>
  port.postMessage(await answer(data).catch(error => ({ error: error.stack }))))
