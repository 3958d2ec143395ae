// The failures among a graph's nodes, as errors that say which imports lead there.
import { errorIn, positionAt, toDiagnostic, toError } from '../core/diagnostic.js'
import { describeUnmapped } from './resolver.js'

/** @import { DiagnosticError } from '../core/diagnostic.js' */
/** @import { Edge, GraphNode } from './nodes.js' */

/**
 * @typedef {{ importer: GraphNode, edge: Edge, before?: Trail }} Trail
 *   An import, and the one that has led to its file.
 */

/**
 * Each import that can be reached, in the order of the code.
 * @type {(start: GraphNode, follows: (edge: Edge) => boolean) => Trail[]}
 */
export function trailsFrom(start, follows) {
  const [seen, trails] = [new Set([start]), /** @type {Trail[]} */ ([])]
  /** @type {(importer: GraphNode, before?: Trail) => Trail[]} */
  const trailsOf = (importer, before) =>
    importer.edges.filter(follows).map(edge => ({ importer, edge, before })).reverse()
  for (let stack = trailsOf(start), trail; (trail = stack.pop());) {
    const { node, error } = trail.edge
    if (node && seen.has(node) && !error) continue
    trails.push(trail)
    if (!node || error) continue
    seen.add(node)
    for (const next of trailsOf(node, trail)) stack.push(next)
  }
  return trails
}

/** @param {Trail} trail */
export const failureOf = ({ edge }) => edge.error ?? edge.node?.error

/**
 * The import is the error's place, if it has none. Files that nobody wrote are left out.
 * @type {(thrown: unknown, last: Trail) => DiagnosticError}
 */
export function errorAlong(thrown, last) {
  /** @type {Trail[]} */
  const trails = []
  for (let /** @type {Trail | undefined} */ trail = last; trail; trail = trail.before) {
    const { url, source } = trail.importer
    if (source.text && !url.includes('stand-in=')) trails.push(trail)
  }
  const own = toDiagnostic(thrown).file ? undefined : trails.shift()
  const error = own ? errorIn(thrown, own.importer.source, own.edge.span) : thrown
  const importers = trails.map(({ importer: { source }, edge }) => {
    const { line, column } = positionAt(source.text, edge.span?.[0] ?? 0)
    return { file: source.url, line, column }
  })
  const diagnostic = toDiagnostic(error)
  const cause = diagnostic.file ? /** @type {Error} */ (error).cause : thrown
  return toError({ ...diagnostic, importers: [...diagnostic.importers ?? [], ...importers] }, cause)
}

/**
 * The first failure. If that is a bare name that leads nowhere, it tells of all such names.
 * @type {(scope: import('./resolver.js').Scope, failed: Trail[]) => DiagnosticError}
 */
export function firstError(scope, failed) {
  const names = failed.filter(({ edge }) => edge.isUnmapped).map(({ edge }) => edge.specifier)
  const [first] = failed
  if (!first.edge.isUnmapped) return errorAlong(failureOf(first), first)
  return errorAlong(describeUnmapped(scope, [...new Set(names)]), first)
}
