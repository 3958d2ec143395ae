// What is wrong with a project, and what it needs to run. Both come from the kind of graph that the
// loader runs, with the same settings and the same entry.

import { toDiagnostic } from '../../web/core/diagnostic.js'
import { needsVapor } from '../../web/core/vapor.js'
import { createGraph } from '../../web/graph/graph.js'
import { currentCompiler } from '../../web/sfc/module.js'
import { inSourceOrder, toRange } from '../analysis/compilation.js'
import { isBinary } from '../state/file-names.js'
import { entryOf } from '../state/project.js'
import { missingExports } from './exports.js'
import { problemsInCss } from './sheets.js'
import {
  bytesOf, LIBRARIES, nameOf, NO_WORKERS, ROOT, settingsOf, urlOf, withShortNames,
} from './site.js'
import { isVapor } from './template.js'

/** @import { Diagnostic } from '../../web/core/diagnostic.js' */
/** @import { Graph } from '../../web/graph/graph.js' */
/** @import { Host } from '../../web/graph/host.js' */
/** @import { GraphNode } from '../../web/graph/nodes.js' */
/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Files, Project } from '../state/project.js' */
/** @typedef {Awaited<ReturnType<typeof survey>>} Survey */

/** What is checked even if nothing imports it. */
const CHECKED = /\.(vue|m?js|css|json)$|(?<!\.d)\.m?ts$/
const LIBRARY = 'library:'
/** Its advice is for a page of one's own. */
const NO_LANGUAGE = /^(There is no compiler for .*?)\.(?: .*|$)/

/** @param {Problem} problem */
export const lacksLanguage = ({ message }) => NO_LANGUAGE.test(message)

/**
 * @param {() => Files} files as they are now
 * @returns {Host}
 */
function hostOf(files) {
  /** @param {string} url */
  const contentAt = url => Object.hasOwn(files(), nameOf(url)) ? files()[nameOf(url)] : undefined
  return {
    exists: url => contentAt(url) !== undefined,
    read(url) {
      const text = contentAt(url)
      return text === undefined ? text : { text: isBinary(nameOf(url)) ? '' : text }
    },
    readBytes(url) {
      const content = contentAt(url)
      return content === undefined ? content : bytesOf(nameOf(url), content)
    },
    locate(name, _, purpose) {
      if (purpose !== 'code') return []
      if (LIBRARIES.includes(name)) return [LIBRARY + name]
      throw new Error(`"${name}" is not here: the only libraries are ${LIBRARIES.join(', ')}.`
        + ' The path of a file starts with ./ or @/.')
    },
    isLibrary(url) {
      if (url.startsWith(ROOT) || url.startsWith(LIBRARY)) return url.startsWith(LIBRARY)
      throw new Error(`The preview has no network, so it cannot import ${url}.`)
    },
  }
}

/**
 * @param {Diagnostic} diagnostic
 * @returns {Problem}
 */
function toProblem({ reason, isWarning, code, file = '', loc }) {
  return {
    severity: isWarning ? 'warning' : 'error',
    message: withShortNames(reason).replace(NO_LANGUAGE, '$1 in the playground.'),
    code,
    file: nameOf(file),
    range: loc && toRange(loc),
  }
}

/**
 * By file, and then in source order.
 * @param {Graph} graph
 * @param {Files} files
 */
async function findProblems(graph, files) {
  const names = Object.keys(files)
  const { nodes, errors } = await graph.crawl(names.filter(name => CHECKED.test(name)).map(urlOf))
  const diagnostics = [
    ...errors.map(toDiagnostic),
    ...nodes.flatMap(node => [
      .../** @type {{ diagnostics?: Diagnostic[] }} */ (node.error ?? {}).diagnostics ?? [],
      ...node.warnings ?? [],
      ...missingExports(node),
      ...node.kind === 'worker' ? [{ reason: NO_WORKERS, isWarning: true, file: node.url }] : [],
    ]),
  ]
  const found = [
    ...diagnostics.map(toProblem),
    ...names.flatMap(name => name.endsWith('.css') ? problemsInCss(name, files[name]) : []),
  ]
  // A mistake in a file of types is met again by each file that imports it.
  const distinct = new Map(found.map((problem) => {
    return [`${problem.file} ${problem.range?.from} ${problem.message}`, problem]
  }))
  return inSourceOrder([...distinct.values()])
    .toSorted((a, b) => names.indexOf(a.file ?? '') - names.indexOf(b.file ?? ''))
}

/**
 * The names that a file's code takes from Vue.
 * @param {GraphNode | undefined} node
 */
function namesFromVue(node) {
  const records = node?.unit?.imports.filter(record => record.specifier === 'vue') ?? []
  return records.flatMap(record => record.names ?? [])
}

/**
 * The first file that is at fault among those that must load before anything runs.
 * @param {Graph} graph
 * @param {string} entry
 */
async function findObstacle(graph, entry) {
  try {
    const reached = new Set([await graph.load(urlOf(entry))])
    for (const node of reached) {
      if (missingExports(node).length) return nameOf(node.url)
      for (const edge of node.edges) if (edge.node && !edge.isDynamic) reached.add(edge.node)
    }
    return undefined
  } catch (error) {
    return nameOf(toDiagnostic(error).file ?? '') || entry
  }
}

/**
 * @param {Graph} graph
 * @param {Project} project
 */
async function survey(graph, project) {
  const entry = entryOf(project.files)
  const problems = await findProblems(graph, project.files)
  const { entries: [root], nodes } = await graph.crawl(entry ? [urlOf(entry)] : [])
  return {
    project,
    entry,
    problems,
    obstacle: entry && await findObstacle(graph, entry),
    libraries: LIBRARIES.filter((name) => {
      return name === 'vue' || nodes.some(node => node.url === LIBRARY + name)
    }),
    hasVapor: nodes.some((node) => {
      return needsVapor(namesFromVue(node)) || isVapor(node.url, node.source.text)
    }),
    isVaporRoot: Boolean(entry && isVapor(entry, project.files[entry])),
    isAsync: namesFromVue(root).includes('withAsyncContext'),
  }
}

/** Keeps a graph from one keystroke to the next, so that only what has changed is compiled. */
export class Surveyor {
  /** @type {Project} */
  #project = { files: {}, isProd: false }
  /** @type {Graph | undefined} */
  #graph

  /** @param {Project} project */
  survey(project) {
    const [before, names] = [this.#project, Object.keys(project.files)]
    this.#project = project
    const isAlike = project.isProd === before.isProd
      && `${names}` === `${Object.keys(before.files)}`
    if (!this.#graph || !isAlike) {
      this.#graph = createGraph({
        host: hostOf(() => this.#project.files),
        root: ROOT,
        settings: settingsOf(names),
        compiler: currentCompiler,
        unit: { dev: !project.isProd, linkable: true, firstError: false },
        isPage: true,
      })
    }
    for (const name of names) {
      if (project.files[name] !== before.files[name]) this.#graph.invalidate(urlOf(name))
    }
    return survey(this.#graph, project)
  }
}
