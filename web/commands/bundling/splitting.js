// Has esbuild cut a page's code into chunks as Vite does.
//
// esbuild gives a chunk to each set of entries that reach a module, and runs a chunk's imports
// before its own code. That would cut what a page starts with into many chunks, out of its order.
// So each lazy entry imports that too, the page's "core": it has run by then, and it stays whole.
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { runBundler } from './bundler.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Bundle, Result, Workshop } from './bundler.js' */

/** Stands for a stylesheet, since esbuild does not tell in which chunk an empty module is. */
export const STYLE_MARK = '$vuewasmStyle$'

/** @param {string[]} specifiers */
const importing = specifiers =>
  ({ text: specifiers.map(specifier => `import ${JSON.stringify(specifier)}\n`).join('') })

/**
 * A module that awaits may be waiting for that very lazy entry. So the core is only what such
 * modules, and those that import them, import besides.
 * @type {(entries: GraphNode[], awaiting: Set<GraphNode>) =>
 *   Pick<Bundle, 'targets'> & { core: string[] }}
 */
function findCore(entries, awaiting) {
  for (const node of awaiting) {
    for (const importer of node.importers) {
      if (importer.edges.some(edge => edge.node === node && !edge.isDynamic)) awaiting.add(importer)
    }
  }
  const [core, targets, seen] = [/** @type {string[]} */ ([]), new Map(), new Set()]

  /** @type {(node: GraphNode) => void} */
  function visit(node) {
    if (seen.has(node)) return
    seen.add(node)
    if (!awaiting.has(node)) return void core.push(node.url)
    for (const { node: next, specifier, isDynamic } of node.edges) {
      if (!next || isDynamic) continue
      if (next.kind !== 'library') {
        visit(next)
      } else if (next.url.startsWith('file:')) {
        core.push(`library ${targets.size}`)
        targets.set(core.at(-1), { target: specifier, folder: dirname(fileURLToPath(node.url)) })
      }
    }
  }

  entries.forEach(visit)
  return { core, targets }
}

/** @type {(workshop: Workshop, name: string, entries: GraphNode[]) => Promise<Result>} */
export async function splitCode(workshop, name, entries) {
  /** @type {(awaiting?: Set<GraphNode>) => Promise<Result>} */
  function attempt(awaiting) {
    const { core, targets } = findCore(entries, awaiting ?? new Set())
    return runBundler(workshop, {
      modules: {
        core: importing(core),
        page: importing(['made:core', ...entries.map(({ url }) => url)]),
      },
      targets,
      applyStyle: () => STYLE_MARK,
      wrapLazy: target => `import "made:core"; export * as $module from "${target}"`,
      options: {
        entryPoints: { [name]: 'made:page' },
        entryNames: '[name]-[hash]',
        chunkNames: '[name]-[hash]',
        splitting: true,
        sourcemap: workshop.project.sourcemap && 'external',
        supported: { 'top-level-await': Boolean(awaiting) },
      },
    })
  }

  try {
    return await attempt()
  } catch (failure) {
    // Few projects await at the top level, and this refusal tells where they do.
    /** @type {import('../../core/diagnostic.js').DiagnosticError[]} */
    const refusals = (Object(failure).errors ?? [])
      .filter((/** @type {Error} */ { message }) => message.startsWith('Top-level await'))
    if (!refusals.length) throw failure
    const { nodes } = workshop.sources.graph
    return attempt(new Set(refusals.flatMap(({ file }) => nodes.get(`${file}`) ?? [])))
  }
}
