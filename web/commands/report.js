// What a command tells. Progress and notes go to stderr; the result, which may be piped, to stdout.
import { extname } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'

/** @import { Output } from './output.js' */

/** @type {(step: string) => void} */
export const progress = step => console.error(`${step}…`)

/** @type {Set<string>} */
const told = new Set()

/** Something that the user should know, once. @param {string} text */
export function note(text) {
  if (!told.has(text)) console.error(`Note: ${text.replaceAll('\n', '\n      ')}`)
  told.add(text)
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`

/** @type {(bytes: number) => string} */
const kilobytes = bytes => `${(bytes / 1000).toFixed(1)} KB`.padStart(11)

/** @type {(contents: (string | Uint8Array)[]) => number} */
const sizeOf = contents => contents.reduce((sum, content) => sum + Buffer.byteLength(content), 0)

const COMPRESSIBLE = /\.(m?[jt]s|vue|s?css|json|html|svg|wasm)$/

/** @type {Record<string, string>} */
const KINDS = { '.js': 'scripts', '.css': 'styles', '.html': 'pages', '.map': 'source maps' }

/** @type {(name: string) => string} */
export const kindOfFile = name => KINDS[extname(name)] ?? 'other files'

/**
 * A row for each group of files.
 * @type {(output: Output, groupOf: (name: string) => string) => Promise<string>}
 */
export async function describeSizes(output, groupOf) {
  const groups = [...new Set([...output.keys()].map(groupOf))].sort()
  const rows = await Promise.all(groups.map(async (group) => {
    const files = [...output].filter(([name]) => groupOf(name) === group)
    const sent = await Promise.all(files.map(([name, content]) =>
      (COMPRESSIBLE.test(name) ? promisify(gzip)(content) : content)))
    return `  ${group.padEnd(14)}${counted(files.length, 'file').padStart(10)}` +
      `${kilobytes(sizeOf(files.map(([, content]) => content)))}${kilobytes(sizeOf(sent))} gzipped`
  }))
  return rows.join('\n')
}
