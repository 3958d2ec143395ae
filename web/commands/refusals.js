// What would make an app wrong, since it is the work of a plugin of Vite's; and the way out.
import { errorIn, toDiagnostic, toError } from '../core/diagnostic.js'
import { needsVapor } from '../core/vapor.js'
import { findPackage, isInPackage, readPackageJson } from './files.js'

/** @import { GraphNode } from '../graph/nodes.js' */
/** @import { Project } from './project/project.js' */

/** Imports that a plugin answers, and that would otherwise work wrongly or fail obscurely. */
const TAKEN_IMPORTS = [
  {
    plugin: /^unocss:/,
    specifier: /^(virtual:)?uno\b.*\.css$/,
    reason: 'UnoCSS is not run here. Build with Vite, or import a sheet that `unocss` has written.',
  },
  {
    plugin: /^(svg-loader|vite-plugin-svgr)$/,
    specifier: /\.svg$/,
    reason: 'svg-loader would make this a component. Add ?url or ?raw, or build with Vite.',
  },
  {
    plugin: /vue-router/,
    specifier: /^vue-router\/auto(-routes)?$/,
    reason: "These routes are made by a plugin of Vite's. List them yourself, or build with Vite.",
  },
]

/** Blocks that a plugin reads, and that are otherwise ignored. */
const TAKEN_BLOCKS = [{ plugin: /vue-i18n/, type: 'i18n' }]

/** @type {(project: Project, node: GraphNode) => unknown[]} */
function refusalsIn({ pluginsLeftOut }, { source, edges, unit }) {
  /** @param {{ plugin: RegExp }} rule */
  const applies = ({ plugin }) => pluginsLeftOut.some(name => plugin.test(name))
  const imports = TAKEN_IMPORTS.filter(applies).flatMap(({ specifier, reason }) => edges
    .filter(edge => specifier.test(edge.specifier) && isInScript(source.text, edge.span))
    .map(edge => errorIn(reason, source, edge.span)))
  const blocks = TAKEN_BLOCKS.filter(applies)
    .flatMap(({ type }) => unit?.customBlocks.filter(block => block.type === type) ?? [])
    .map(({ type, span }) => errorIn(`<${type}> needs a plugin of Vite's. Move what it holds ` +
      'into a script, or build with Vite.', source, span))
  return [...imports, ...blocks]
}

/** Not in a template's attribute. @type {(text: string, span?: [number, number]) => boolean} */
const isInScript = (text, span) => Boolean(span) && !/=\s*['"]?$/.test(text.slice(0, span?.[0]))

/** @type {(project: Project, error: unknown) => unknown} */
function withWayOut({ pluginsLeftOut }, error) {
  const diagnostic = toDiagnostic(error)
  const reason = diagnostic.reason.replace(' Give one in the option "languages".', '')
  const advice = /JSX/.test(reason) ? ' Write it as a template or with h(), or build with Vite.'
    : /plugin of Vite|There is no compiler/.test(reason) ? ' Do without it, or build with Vite.'
    : !/not installed/.test(reason) ? ''
    : pluginsLeftOut.length ? ' Install it; if a plugin makes it, do without it or build with Vite.'
    : ' Install it.'
  return toError({ ...diagnostic, reason: reason + advice })
}

/**
 * One error, where esbuild would give one for each name that Vue lacks.
 * @type {(project: Project, nodes: GraphNode[]) => unknown[]}
 */
function refusalsOfVapor({ root }, nodes) {
  const user = nodes.find(({ unit }) =>
    unit?.imports.some(({ specifier, names = [] }) => specifier === 'vue' && needsVapor(names)))
  const { version = '' } = user ? readPackageJson(findPackage(root, 'vue') ?? root) : {}
  if (!user || !/^3\.[0-5]\./.test(version)) return []
  return [errorIn(`Vue ${version} has no Vapor mode. Install Vue 3.6 or later.`, user.source)]
}

/**
 * Throws all that is wrong with a crawl.
 * @type {(project: Project, nodes: GraphNode[], errors: unknown[]) => void}
 */
export function refuseFaults(project, nodes, errors) {
  const own = nodes.filter(({ url }) => !isInPackage(url))
  const refusals = own.flatMap(node => refusalsIn(project, node))
  /** @param {unknown} error */
  const placeOf = error => `${toDiagnostic(error).file} ${toDiagnostic(error).loc?.start.offset}`
  const others = errors.filter(error => !refusals.map(placeOf).includes(placeOf(error)))
  const explained = others.map(error => withWayOut(project, error))
  const all = [...refusals, ...refusalsOfVapor(project, nodes), ...explained]
  if (all.length) throw new AggregateError(all)
}
