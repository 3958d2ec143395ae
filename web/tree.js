// The module's JSON of a tree, as objects.

/**
 * A node in the shape that `@vue/compiler-core` gives it, with helpers as their names.
 * @typedef {{ type: number, loc: import('./bridge.js').SourceLocation, [field: string]: any }} Node
 * @typedef {Node & {
 *   children: Node[], helpers: string[], components: string[], directives: string[],
 *   hoists: Node[], temps: number, codegenNode?: Node }} RootNode
 */

/**
 * @param {[number, number, number, number, number, number, string?]} short
 * @param {string} template
 */
function expandLoc([from, fromLine, fromColumn, to, toLine, toColumn, source], template) {
  return {
    start: { column: fromColumn, line: fromLine, offset: from },
    end: { column: toColumn, line: toLine, offset: to },
    source: source ?? template.slice(from, to),
  }
}

/**
 * Uses no recursion: a chain of v-else-if nests as deep as it is long.
 * @param {string} json
 * @param {string} template
 * @returns {RootNode}
 */
export function readTree(json, template) {
  const root = JSON.parse(json)
  /** @type {Node[]} */
  const nodes = []
  /** @type {[holder: any, key: string][]} */
  const references = []
  for (const pending = [root]; pending.length; ) {
    const holder = pending.pop()
    if (holder.$id) {
      nodes[holder.$id] = holder
      delete holder.$id
    }
    for (const key in holder) {
      const value = holder[key]
      if (typeof value !== 'object' || !value) continue
      if (key === 'loc' || key === 'nameLoc') holder[key] = expandLoc(value, template)
      else if (value.$ref) references.push([holder, key])
      else pending.push(value)
    }
  }
  for (const [holder, key] of references) holder[key] = nodes[holder[key].$ref]
  return root
}
