// What a program under test sees, and the record of all that it does.

const isError = value => value instanceof Error

// Reads no getter, and so leaves no trace itself.
function describe(value, names, depth = 0) {
  if (names.has(value)) return names.get(value)
  if (value instanceof Promise) return 'promise'
  // Messages are each engine's own.
  if (isError(value)) return value.name
  if (typeof value === 'string') return JSON.stringify(value)
  if (Object.is(value, -0)) return '-0'
  if (Object(value) !== value) return `${typeof value} ${String(value)}`
  const tag = Array.isArray(value) ? 'array' : typeof value
  if (depth > 2) return tag
  const isHidden = key => tag === 'function' && (key === 'arguments' || key === 'caller')
  const properties = Reflect.ownKeys(value).filter(key => !isHidden(key)).map((key) => {
    const { value: inner, get, set, ...flags } = Reflect.getOwnPropertyDescriptor(value, key)
    const parts = (get || set ? [get, set] : [inner]).map(part => describe(part, names, depth + 1))
    return `${String(key)}: ${parts} ${Object.values(flags).map(Number).join('')}`
  })
  return `${tag} { ${properties.join(', ')} }`
}

function createWorld(note, names) {
  const log = (value) => {
    note('log', value)
    return value
  }
  function who(...list) {
    note('who', [this, ...list])
    return list[0]
  }
  const traps = ['get', 'set', 'has', 'deleteProperty', 'ownKeys'].map(trap => [trap, (...list) => {
    note(trap, list[1])
    return Reflect[trap](...list)
  }])
  const spy = new Proxy({ p: 1, q: { p: 2 }, who }, Object.fromEntries(traps))
  const iterator = (key, wrap) => {
    let count = 0
    const next = () => wrap({ done: log(count) === 3, value: [count++] })
    return { [key]: () => ({ next, return: () => wrap({ value: log('closed') }) }) }
  }
  let rounds = 12
  const kept = []
  names.set(spy, 'spy').set(globalThis, 'global')
  return {
    a: 1, b: 'b', c: null, list: [1, [2], undefined], o: { p: 0, q: { r: who }, n: null, who },
    frozen: Object.freeze({ p: 1 }), spy, log, tag: who, kept,
    keep: closure => kept.push(closure),
    fuel: () => rounds-- > 0,
    later: async value => log(await value),
    fails: value => (value ? value : Promise.reject(new RangeError())),
    counter: () => iterator(Symbol.iterator, step => step),
    stream: () => iterator(Symbol.asyncIterator, async step => step),
    Thing: class { constructor(...list) { this.list = list } },
  }
}

const NAMES = Object.keys(createWorld(() => {}, new Map()))
const SLOPPY_GLOBALS = ['x', 'y', 'z']

// The body of a function of `Vue`, as an evaluator takes it.
export const bodyOf = program =>
  `let { ${NAMES} } = Vue\nreturn [() => [a, b, c], () => (${program})]`

// Everything that the program did, in order, with the turn of the microtask queue in which it did.
export async function observe(factory, turns) {
  const trace = []
  const names = new Map()
  let turn = 0
  const note = (what, value) => trace.push(`${turn} ${what} ${describe(value, names)}`)
  const world = createWorld(note, names)
  const [variables, run] = factory(world)
  // The docs list this difference: an interpreted function does not give its source.
  const { toString } = Function.prototype
  Function.prototype.toString = () => 'function'
  try {
    const result = run()
    note('returns', result)
    if (result instanceof Promise) {
      result.then(value => note('gives', value), error => note('rejects', error))
    }
  } catch (error) {
    note('throws', error)
  }
  for (; turn < turns; turn++) await null
  if (turns) await new Promise(setImmediate)
  note('leaves', [variables(), world.o, world.list, world.kept.map(closure => closure())])
  Function.prototype.toString = toString
  for (const name of SLOPPY_GLOBALS) {
    note(name, globalThis[name])
    delete globalThis[name]
  }
  return trace
}
