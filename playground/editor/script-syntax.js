// Scans JavaScript and JSON for colouring. It follows calls, to spot the compiler's flags.

/** @import { Scanner } from './colouring.js' */
/** @typedef {{ opener: string, callee?: string, commas: number }} Bracket */

// A slash starts a regular expression where an operand is due.
const REGEXP_START = /\/(?<=(?:^|[(,=:[!&|?{;*%>]|(?<!\+)\+|\b(?:return|typeof))\s*\/)/
const REGEXP_REST = /(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^\\/[\n])+\/\w*/
const TOKEN = new RegExp([
  /\/\*[^]*?(?:\*\/|$)|\/\/.*/, // comment
  new RegExp(REGEXP_START.source + REGEXP_REST.source),
  /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/, // string
  /-?\d[\w.]*/, // number
  /(?:(?<!\.)\.)?[\w$\u0080-\uffff]+/, // name, or property with its dot
  /[()[\]{},`]/,
].map(part => part.source).join('|'), 'g')
const TEMPLATE_TEXT = /(?:\\[^]?|\$(?!\{)|[^`$\\]+)*/y
const FLAG_COMMENT = /(?: \/\* [A-Z\d_, ]+ \*\/)?/y

const KEYWORDS = new Set(('as async await break case catch class const continue default do else '
  + 'enum export extends finally for from function if import in instanceof interface let new of '
  + 'return switch throw try typeof var void while with').split(' '))
const LITERALS = new Set(['true', 'false', 'null', 'undefined'])
const LOCAL = /^_(ctx$|cache$|push$|parent$|attrs$|scopeId$|hoisted_|component_|directive_|for_)/
const PATCH_FLAG_ARGUMENT = new Map(Object.entries({
  _createVNode: 3, _createElementVNode: 3, _createBlock: 3, _createElementBlock: 3,
  _createTextVNode: 1,
}))
/** Their flags always have a comment. */
const VAPOR_CALL = /^_create(If|For|Slot|DynamicComponent)$/

/**
 * @param {RegExp} sticky one that always matches
 * @param {string} text
 * @param {number} from
 */
function skip(sticky, text, from) {
  sticky.lastIndex = from
  sticky.test(text)
  return sticky.lastIndex
}

/** @param {string} token */
function kindOf(token) {
  const first = token[0]
  if (first === '_') return LOCAL.test(token) ? 'local' : 'helper'
  if (first === '"' || first === '\'') return 'string'
  if (first === '/') return '/*'.includes(token[1]) ? 'comment' : 'string'
  if (first === '-' || (first >= '0' && first <= '9')) return 'number'
  return KEYWORDS.has(token) ? 'keyword' : LITERALS.has(token) ? 'literal' : undefined
}

/**
 * @param {Bracket} bracket around a number
 * @param {string} previous the token before it
 * @param {string} comment after it, if that names flags
 */
function flagKind({ opener, callee = '', commas }, previous, comment) {
  if (opener === '{' && previous === '_') return /NON_/.test(comment) ? 'vaporFlag' : 'slotFlag'
  if (previous !== ',') return undefined
  if (commas === PATCH_FLAG_ARGUMENT.get(callee)) return 'patchFlag'
  const isVapors = callee === '_template' ? commas === 1 : comment && VAPOR_CALL.test(callee)
  return isVapors ? 'vaporFlag' : undefined
}

/** @type {Scanner} */
export function scanScript(text, emit) {
  /** @type {Bracket[]} */
  const brackets = []
  let previous = ''
  TOKEN.lastIndex = 0
  for (let match; (match = TOKEN.exec(text)); previous = match[0]) {
    const [token, from, bracket] = [match[0], match.index, brackets.at(-1)]
    const resumesTemplate = token === '}' && bracket?.opener === '${'
    if (token === ')' || token === ']' || token === '}') brackets.pop()
    if (token === '`' || resumesTemplate) {
      const end = skip(TEMPLATE_TEXT, text, from + 1)
      const isOpen = text[end] === '$'
      if (isOpen) brackets.push({ opener: '${', commas: 0 })
      TOKEN.lastIndex = Math.min(text.length, end + (isOpen ? 2 : 1))
      emit('string', resumesTemplate ? from + 1 : from, isOpen ? end : TOKEN.lastIndex)
    } else if (token === '(' || token === '[' || token === '{') {
      brackets.push({ opener: token, callee: previous, commas: 0 })
    } else if (token === ',') {
      if (bracket) bracket.commas++
    } else {
      const kind = kindOf(token)
      const end = kind === 'number' ? skip(FLAG_COMMENT, text, TOKEN.lastIndex) : 0
      const flag = end && bracket && flagKind(bracket, previous, text.slice(TOKEN.lastIndex, end))
      if (flag) TOKEN.lastIndex = end
      if (kind) emit(flag || kind, from, TOKEN.lastIndex)
    }
  }
}
