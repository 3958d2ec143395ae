// Scans the files of a project for colouring.

import { parse } from 'vuewasm/sfc'
import { scanScript } from '../editor/script-syntax.js'
import { templateScanner } from '../editor/template-syntax.js'

/** @import { Scanner } from '../editor/colouring.js' */

const scanMarkup = templateScanner(['{{', '}}'])
const STYLE_TOKEN = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[^{};"'/]+|./gs

/** @type {Scanner} */
function scanStyle(text, emit) {
  for (const { 0: token, index } of text.matchAll(STYLE_TOKEN)) {
    const [from, to] = [index + token.length - token.trimStart().length, index + token.length]
    if (token.startsWith('/*')) emit('comment', from, to)
    else if (/^["']/.test(token)) emit('string', from, to)
    else if (text[from] === '@') emit('keyword', from, to)
    else if (text[to] === '{') emit('element', from, to)
    else if (token.includes(':')) emit('prop', from, index + token.indexOf(':'))
  }
}

/** @param {string} text cut off where the view ends, which may be inside a block */
function codeBlocks(text) {
  try {
    const { descriptor } = parse(`${text}</script></style>`, { sourceMap: false })
    const { script, scriptSetup, styles, customBlocks } = descriptor
    return [script, scriptSetup, ...styles, ...customBlocks]
      .flatMap(block => block ?? [])
      .sort((a, b) => a.loc.start.offset - b.loc.start.offset)
  } catch {
    return [] // A limit was exceeded, which the list of problems says.
  }
}

/** @type {Scanner} */
function scanComponent(text, emit) {
  let done = 0
  /** @type {(scan: Scanner, end: number) => void} */
  const scanTo = (scan, end) => {
    const start = done
    done = Math.min(end, text.length)
    scan(text.slice(start, done), (kind, from, to) => emit(kind, start + from, start + to))
  }
  for (const { type, loc } of codeBlocks(text)) {
    scanTo(scanMarkup, loc.start.offset)
    scanTo(type === 'style' ? scanStyle : scanScript, loc.end.offset)
  }
  scanTo(scanMarkup, text.length)
}

const scanNothing = () => {}

/** @type {[RegExp, Scanner][]} */
const SCANNERS = [
  [/\.vue$/, scanComponent],
  [/\.(m?[jt]s|json)$/, scanScript],
  [/\.(s?css|less)$/, scanStyle],
  [/\.(html|svg)$/, scanMarkup],
]

/** @param {string} name of a file */
export function scannerFor(name) {
  return SCANNERS.find(([ending]) => ending.test(name))?.[1] ?? scanNothing
}
