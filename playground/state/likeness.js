// Tells pieces of work apart whose titles look alike, by the first place where each one differs.

import { isBinary } from './file-names.js'
import { isProject } from './project.js'

/** @import { Work } from './project.js' */

const [BEFORE, AFTER] = [16, 40]
/** Neither can be typed. */
const [PART, CONTENT] = ['\x1e', '\x1f']

/** @param {Work} work */
function flatten(work) {
  const parts = isProject(work) ? { Production: work.isProd, ...work.files } : work
  return Object.entries(parts).map(([name, value]) => PART + name + CONTENT + value).join('')
}

/** @type {(a: string, b: string) => number} */
function sharedLength(a, b) {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/**
 * @param {string} flat
 * @param {number} position
 */
function excerptAt(flat, position) {
  const start = flat.lastIndexOf(PART, Math.max(0, position - 1))
  const [name, text] = flat.slice(start + 1).split(PART, 1)[0].split(CONTENT)
  const at = position - start - name.length - 2
  if (at < 0 || isBinary(name)) return `with ${name}`
  if (text === 'true' || text === 'false') return `${name} ${text === 'true' ? 'on' : 'off'}`
  const [from, to] = [Math.max(0, at - BEFORE), at + AFTER]
  const excerpt = text.slice(from, to).replace(/\s+/g, ' ')
  return `${name}: ${from ? '…' : ''}${excerpt}${to < text.length ? '…' : ''}`
}

/**
 * @param {Work[]} works two or more
 * @returns {string[]} for each, the place where it parts from the one that is most like it
 */
export function distinguish(works) {
  const flats = works.map(flatten)
  const sorted = flats.toSorted()
  return flats.map((flat) => {
    const index = sorted.indexOf(flat)
    const neighbours = [sorted[index - 1], sorted[index + 1]]
    return excerptAt(flat, Math.max(...neighbours.map(other => sharedLength(flat, other ?? ''))))
  })
}
