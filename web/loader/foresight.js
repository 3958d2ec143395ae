// The compiler finds a file's imports, but it is the largest download. If a first visit waited for
// it, each level of imports would then cost another round trip. So until a file can be compiled,
// we fetch what it seems to import. A guess changes no result: a wrong one costs a request.
import { extensionOf } from '../graph/urls.js'

/** @import { SourceFile } from '../core/diagnostic.js' */
/** @import { Graph } from '../graph/graph.js' */

/**
 * The specifier, if the line is an import or the end of one, as most people write them.
 * @param {string} line
 */
function guessFrom(line) {
  const [start, specifier] = line.trimStart().replaceAll('"', "'").split("'", 2)
  const [first, second] = start.split(' ', 2)
  const isStatement = ['import', 'export', '}'].includes(first) && second !== 'type'
  return isStatement && (start === 'import ' || start.endsWith(' from ')) ? specifier : undefined
}

/**
 * Gives what to call when a file has come.
 * @param {() => Graph} getGraph
 */
export function createForesight(getGraph) {
  const seen = new Set()

  /** @param {SourceFile} source */
  function guess({ url, text }) {
    if (seen.has(url) || getGraph().nodes.get(url)?.unit) return
    seen.add(url)
    const isTyped = extensionOf(url).endsWith('ts') || text.includes('lang="ts"')
    for (const line of text.split('\n')) {
      const specifier = (line.includes('import ') || line.includes(' from ')) && guessFrom(line)
      if (!specifier) continue
      getGraph().fetchEarly(specifier, url, isTyped).then(file => file && guess(file), () => {})
    }
  }

  // Most files are compiled by then, and need no guess.
  return (/** @type {SourceFile} */ source) => void setTimeout(guess, 0, source)
}
