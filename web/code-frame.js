/** Lines shown before and after the first marked one. */
const CONTEXT = 2

/**
 * The lines around a part of a template, with carets under that part, as Vue prints them.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 * @returns {string}
 */
export function generateCodeFrame(source, start = 0, end = source.length) {
  const [from, to] = [start, end].map(offset => Math.max(0, Math.min(offset, source.length)))
  if (from > to) return ''
  // Each with its line break. An offset right after one counts as the end of that line.
  const lines = `${source}\0`.split(/(?<=\n)/)
  lines[lines.length - 1] = lines[lines.length - 1].slice(0, -1)
  let first = 0
  let passed = lines[0].length
  while (passed < from) passed += lines[++first].length

  const frame = []
  for (let at = Math.max(0, first - CONTEXT); at <= first + CONTEXT || to > passed; at++) {
    if (at >= lines.length) break
    const text = lines[at].replace(/\r?\n/, '')
    frame.push(`${String(at + 1).padEnd(3)}|  ${text}`)
    const indent = at === first ? from - passed + lines[at].length : 0
    let width = Math.min(to - passed, text.length)
    if (at === first) width = to > passed ? text.length - indent : to - from
    if (at === first || (at > first && to > passed)) {
      frame.push(`   |  ${' '.repeat(indent)}${'^'.repeat(Math.max(1, width))}`)
    }
    if (at > first) passed += lines[at].length
  }
  return frame.join('\n')
}
