// Timing and its presentation. Runs in Node and in pages.

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share + 0.5)]

export function time(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

// Each contender is a function that gives the milliseconds of one round. They warm up and then take
// turns, so that a busy spell of the machine slows all alike. Resolves to each one's median.
export async function interleave(contenders, { rounds = 5, seconds = 0, warmUpMs = 300 } = {}) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [] }))
  for (const { run } of entries) {
    const warm = performance.now() + warmUpMs
    do await run()
    while (performance.now() < warm)
  }
  const end = performance.now() + seconds * 1000
  for (let round = 0; round < rounds || performance.now() < end; round++) {
    for (const { run, times } of entries) times.push(await run())
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, quantile(times, 0.5)]))
}

// Reads the output as a user would. The official compiler builds its code by `+=`, and V8 joins
// the pieces only when a character is first read.
export const consume = ({ code, map }) =>
  code.charCodeAt(code.length >> 1) + (map?.mappings.charCodeAt(0) || 0)

export const compileAll = (compile, templates, options) => () =>
  time(() => templates.map(template => consume(compile(template, options))))

// Two of the corpus's templates have errors.
export const QUIET = { onError() {}, onWarn() {} }
export const MODULE = { ...QUIET, mode: 'module', hoistStatic: true, cacheHandlers: true }

export const figure = value => value.toFixed(value < 9.995 ? 2 : value < 99.95 ? 1 : 0)
export const milliseconds = ms => `${figure(ms)} ms`
export const throughput = bytes => ms => `${figure(bytes / ms / 1000)} MB/s`

// A row from two times. `show` turns a time into a cell, and `goal` is the ratio to reach.
export function timeRow({ measure, times, peer, show = milliseconds, goal }) {
  const ratio = times[peer] / times.ours
  return {
    measure,
    ours: show(times.ours),
    peer: `${peer} ${show(times[peer])}`,
    ratio: `${figure(ratio)}× faster`,
    goal: goal && verdict(`${goal}×`, ratio >= goal),
  }
}

export const verdict = (goal, isMet) => `${goal}, ${isMet ? 'met' : 'MISSED'}`
