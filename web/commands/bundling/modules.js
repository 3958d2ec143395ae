// A node of the graph as the text of an ES module.
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { hasFlag } from '../../graph/urls.js'

/** @import { GraphNode } from '../../graph/nodes.js' */

/**
 * @typedef {object} Writer
 * @property {(value: unknown) => string} value an expression, with addresses as they will be
 * @property {(css: string, owner: string) => string} style the specifier that stands for it
 * @property {(node: GraphNode) => Promise<string>} worker an expression for its address
 */

const quote = JSON.stringify

/** @type {(values: Record<string, unknown>, writer: Writer) => string} */
function exportValues({ default: whole, ...members }, writer) {
  const names = Object.keys(members)
  const lines = names.map((name, index) =>
    `const v${index} = ${writer.value(members[name])}; export { v${index} as ${quote(name)} }`)
  // Made of its members, JSON is there once, and only as far as it is used.
  const isMadeOfMembers = names.length > 0 && `${Object.keys(Object(whole))}` === `${names}`
  const parts = names.map((name, index) =>
    `${name === '__proto__' ? `[${quote(name)}]` : quote(name)}: v${index}`)
  if (isMadeOfMembers) lines.push(`export default { ${parts.join(', ')} }`)
  else if (whole !== undefined) lines.push(`export default ${writer.value(whole)}`)
  return `${lines.join('\n')}\nexport {}`
}

/** @type {(node: GraphNode, writer: Writer) => Promise<string>} */
async function exportWorker(node, writer) {
  const address = await writer.worker(node)
  if (hasFlag(node.url, 'url')) return `export default ${address}`
  const type = hasFlag(node.url, 'sharedworker') ? 'SharedWorker' : 'Worker'
  return `export default function (options) { return new ${type}(${address}, options) }`
}

/** @type {(node: GraphNode) => string} */
function mapComment({ unit, source }) {
  if (!unit?.mappings) return ''
  const sources = [basename(fileURLToPath(source.url))]
  const { mappings } = unit
  const map = quote({ version: 3, sources, sourcesContent: [source.text], names: [], mappings })
  const address = `data:application/json;base64,${Buffer.from(map).toString('base64')}`
  return `\n//# sourceMappingURL=${address}`
}

/** @type {(node: GraphNode, writer: Writer) => Promise<string>} */
export async function moduleOfNode(node, writer) {
  const { kind, url, unit, values = {}, styles = [] } = node
  if (kind === 'worker') return exportWorker(node, writer)
  if (kind === 'sheet') {
    return `const sheet = new CSSStyleSheet(); sheet.replaceSync(${writer.value(styles[0])})
      export default sheet`
  }
  const imports = styles.map(css => `\nimport ${quote(writer.style(css, url))}`).join('')
  return (unit?.code ?? exportValues(values, writer)) + imports + mapComment(node)
}
