// Notices saved files on a server that knows nothing of us, by asking for them in turn.

/** @import { Runner } from '../runner.js' */

/**
 * @typedef {object} Watched
 * @property {string} [text] that the page has, unless the file is missing
 * @property {string} [served] such as the site's page, in place of a missing file
 * @property {number} changedAt the latest are asked for in every round
 * @property {number} askedAt the number of the round
 * @property {number} trustedUntil when the server's "not modified" no longer counts
 */

const PAUSE_MS = 250
const [RECENT_PER_ROUND, OTHERS_PER_ROUND] = [4, 20]
/** Python's server keeps no more than five connections waiting. */
const LANES = 4
/** How long a text must stay the same, and how long a file may be missing or empty, in a save. */
const [SETTLING_MS, ABSENCE_MS] = [80, 1500]
const TRUST_MS = 20_000

/** @param {number} ms */
const sleep = ms => new Promise(resolve => setTimeout(resolve, ms))

/**
 * A date has steps of a second, and so have many ETags. They do not vouch for a file younger
 * than that, nor show that an older one has been put back, so their word is checked now and then.
 * @param {Headers} headers
 */
function trustedUntil(headers) {
  const age = Date.parse(`${headers.get('date')}`) - Date.parse(`${headers.get('last-modified')}`)
  return Math.abs(age) < 2000 ? 0 : Date.now() + TRUST_MS
}

/**
 * Gives nothing for a missing file, and throws if the server cannot tell.
 * @type {(runner: Runner, url: string, file: Watched) => Promise<string | undefined>}
 */
async function ask({ server: { fetch: get = fetch } }, url, file) {
  const isConditional = Date.now() < file.trustedUntil
  const response = await get(url, { cache: isConditional ? 'no-cache' : 'reload' })
  const text = await response.text()
  if ([403, 404, 410].includes(response.status)) return undefined
  if (!response.ok) throw new Error(`The server answered ${response.status}.`)
  const modified = Date.parse(`${response.headers.get('last-modified')}`) || 0
  const isNews = !isConditional || modified > file.changedAt
  if (isNews) file.trustedUntil = trustedUntil(response.headers)
  file.changedAt = Math.max(file.changedAt, modified)
  return text
}

/**
 * Waits for a save to end, and gives the text that it has left.
 * @type {(runner: Runner, url: string, file: Watched, text?: string) =>
 *   Promise<string | undefined>}
 */
async function settled(runner, url, file, text) {
  for (const end = Date.now() + ABSENCE_MS; Date.now() < end;) {
    await sleep(SETTLING_MS)
    file.trustedUntil = 0
    const earlier = text
    text = await ask(runner, url, file)
    if (text && text === earlier) return text
  }
  // A text that is new each time would reload the page without end.
  return text && file.text
}

/** @type {WeakMap<object, number>} the version of each node whose reads have been noted */
const noted = new WeakMap()

/**
 * Notes the texts that the graph has read since the last round.
 * @type {(runner: Runner, files: Map<string, Watched>) => void}
 */
function noteReads({ graph, host, server, isWatched }, files) {
  for (const node of graph.nodes.values()) {
    const isNew = noted.get(node) !== node.version
    noted.set(node, node.version)
    for (const [url, text] of node.reads) {
      const file = files.get(url)
      if (file && isNew) file.text = text
      if (file || !isWatched(url) || host.inMemory.has(url) || server.isLasting(url)) continue
      files.set(url, { text, changedAt: 0, askedAt: 0, trustedUntil: 0 })
    }
  }
}

/**
 * Every request for a missing file is a line in the console, so those are seldom wanted.
 * @type {(files: Map<string, Watched>, wantsMissing: boolean) => [string, Watched][]}
 */
function choose(files, wantsMissing) {
  const others = [...files].filter(([, { text }]) => wantsMissing || text !== undefined)
    .sort(([, a], [, b]) => b.changedAt - a.changedAt)
  const recent = others.splice(0, RECENT_PER_ROUND)
  others.sort(([, a], [, b]) => a.askedAt - b.askedAt)
  return [...recent, ...others.slice(0, OTHERS_PER_ROUND)]
}

/** @type {(runner: Runner, url: string, file: Watched) => Promise<boolean>} */
async function hasChanged(runner, url, file) {
  const first = await ask(runner, url, file)
  if (first === file.text || (file.text === undefined && first === file.served)) return false
  const text = await settled(runner, url, file, first)
  if (text === file.text) return false
  // What a server gives for a missing file, the graph must be told of only once.
  const served = file.text === undefined ? text : undefined
  Object.assign(file, { text, served, changedAt: Date.now() })
  return true
}

/**
 * @param {Runner} runner
 * @param {() => boolean} hasFailed whether a missing file may be why
 * @param {(urls: string[]) => Promise<unknown>} onChange
 * @returns {() => void} stops it
 */
export function startPolling(runner, hasFailed, onChange) {
  /** @type {Map<string, Watched>} */
  const files = new Map()
  let isStopped = false

  /** @param {number} round */
  async function poll(round) {
    noteReads(runner, files)
    const queue = choose(files, hasFailed())
    /** @type {string[]} */
    const changed = []
    await Promise.all(Array.from({ length: LANES }, async () => {
      for (let next; !isStopped && (next = queue.shift());) {
        const [url, file] = next
        file.askedAt = round
        if (await hasChanged(runner, url, file).catch(() => false)) changed.push(url)
      }
    }))
    if (changed.length && !isStopped) await onChange(changed)
  }

  async function run() {
    for (let round = 1; !isStopped; round++) {
      await sleep(PAUSE_MS)
      if (!document.hidden) await poll(round)
    }
  }

  run()
  return () => void (isStopped = true)
}
