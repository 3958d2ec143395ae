// The script of every worker, in vuewasm.loader.thread.js. It is valid as a classic script and as a
// module. It gets the worker's modules from the page, and runs them.
import { evaluate } from '../modules/evaluate.js'
import { link } from '../modules/link.js'
import { createModule } from '../modules/record.js'
import { exportsOf } from './launch.js'

/** @import { Body, Definition, Module } from '../modules/record.js' */
/** @import { Answer, Description, Question } from './index.js' */

const channel = new BroadcastChannel(decodeURIComponent(location.hash.slice(1)))

/** @type {Map<string, Module>} */
const modules = new Map()
/** @type {Map<string, Body>} */
const bodies = new Map()
/** @type {object | undefined} */
let env

/** @type {(question: Omit<Question, 'id'>) => Promise<Description[]>} */
const ask = question => new Promise((resolve, reject) => {
  const id = `${Math.random()}`
  channel.addEventListener('message', function listen(/** @type {{ data: Answer }} */ { data }) {
    if (data.id !== id) return
    channel.removeEventListener('message', listen)
    env ??= data.env
    if (data.modules) resolve(data.modules)
    else reject(new Error(data.error))
  })
  channel.postMessage({ ...question, id })
})

/**
 * Each script is a module of its own, so that it keeps its name and its lines.
 * @param {Description} description
 */
async function defineBody({ url, script }) {
  if (!script || bodies.has(url)) return
  const text = `export default (__vuewasm => ${script}\n)(body => body)`
  const address = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }))
  try {
    bodies.set(url, (await import(address)).default)
  } catch (cause) {
    const advice = cause instanceof SyntaxError ? cause.message : 'Its script-src must allow blob:.'
    throw new Error(`A worker cannot run ${url}. ${advice}`, { cause })
  } finally {
    URL.revokeObjectURL(address)
  }
}

/** @type {(description: Description) => Definition} */
function define({ url, isLibrary, worker, values, linkage, imports }) {
  if (isLibrary) return { importLibrary: () => import(url) }
  if (!linkage) return { values: worker ? exportsOf(worker) : values }
  const resolve = (/** @type {string} */ specifier) => new URL(specifier, url).href
  return {
    body: bodies.get(url),
    linkage,
    imports,
    meta: Object.assign(Object.create(null), { url, env, resolve }),
    prepare: (specifier, attributes) => prepare({ specifier, importer: url, attributes }),
    blame: ({ message }) => new SyntaxError(`${message}\n  in ${url}`),
  }
}

/** @type {(question: Omit<Question, 'id'>) => Promise<Module>} */
async function prepare(question) {
  const described = await ask(question)
  await Promise.all(described.map(defineBody))
  const fresh = described.filter(({ url }) => !modules.has(url))
  const made = new Map(fresh.map(each => [each.url, createModule(define(each))]))
  const moduleOf = (/** @type {string} */ url) =>
    /** @type {Module} */ (made.get(url) ?? modules.get(url))
  for (const each of fresh) moduleOf(each.url).dependencies = each.dependencies.map(moduleOf)
  const start = moduleOf(described[0].url)
  const declared = link(start)
  made.forEach((module, url) => modules.set(url, module))
  await declared
  return start
}

/** A browser keeps messages until a worker's script has run. Gives what lets them in. */
function keepMessages() {
  /** @type {MessageEvent[]} */
  const kept = []
  const keeping = new AbortController()
  /** @param {any} event */
  function keep(event) {
    event.stopImmediatePropagation()
    kept.push(event)
  }
  for (const type of ['message', 'connect']) addEventListener(type, keep, keeping)
  return () => {
    keeping.abort()
    for (const { type, data, ports, source } of kept) {
      dispatchEvent(new MessageEvent(type, { data, ports: [...ports], source }))
    }
  }
}

async function start() {
  const letMessagesIn = keepMessages()
  const module = await prepare({})
  evaluate(module).catch(reportError)
  await module.pause
  setTimeout(letMessagesIn)
}

start().catch(reportError)
