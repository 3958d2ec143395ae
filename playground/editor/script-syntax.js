// Colours JavaScript and JSON, and knows enough about calls to spot the compiler's flags.

import { StreamLanguage } from '@codemirror/language'
import { TOKENS } from './tokens.js'

/** @import { StringStream } from '@codemirror/language' */

/**
 * An open bracket or template literal. Never changed, so that copying a state is cheap.
 * @typedef {{ opener: string, callee: string, commas: number, outer?: Nesting }} Nesting
 */
/** @typedef {{ nesting?: Nesting, previous: string, inComment: boolean }} ScriptState */

const KEYWORD = new RegExp('^(as|async|await|const|else|export|for|from|function|if|import|in'
  + '|instanceof|let|new|of|return|typeof|var|void|with)$')
const LITERAL = /^(true|false|null|undefined)$/
const LOCAL = /^_(ctx|cache|push|parent|attrs|scopeId|(hoisted|component|directive)_.*)$/
const PATCH_FLAG_ARGUMENT = new Map(Object.entries({
  _createVNode: 3, _createElementVNode: 3, _createBlock: 3, _createElementBlock: 3,
  _createTextVNode: 1,
}))
const FLAG = /^-?\d+( \/\* [A-Z_, ]+ \*\/)?/

/** @returns {ScriptState} */
export const startScript = () => ({ previous: '', inComment: false })

/**
 * @param {ScriptState} state
 * @param {string} opener
 */
function enter(state, opener) {
  state.nesting = { opener, callee: state.previous, commas: 0, outer: state.nesting }
}

/** @param {ScriptState} state */
function expectedFlag({ nesting, previous }) {
  if (nesting?.opener === '{') return previous === '_:' ? 'slotFlag' : undefined
  if (nesting?.opener !== '(' || previous !== ',') return undefined
  return nesting.commas === PATCH_FLAG_ARGUMENT.get(nesting.callee) ? 'patchFlag' : undefined
}

/**
 * @param {StringStream} stream
 * @param {ScriptState} state
 */
function templateLiteralToken(stream, state) {
  if (stream.match('${')) {
    enter(state, '{')
    return 'punctuation'
  }
  if (stream.eat('`')) state.nesting = state.nesting?.outer
  else if (!stream.match(/^(\\.|\$(?!\{)|[^`$\\])+/)) stream.next()
  return 'string'
}

/** @param {string} word */
function wordToken(word) {
  if (KEYWORD.test(word)) return 'keyword'
  if (LITERAL.test(word)) return 'literal'
  if (LOCAL.test(word)) return 'local'
  return /^_./.test(word) ? 'helper' : null
}

/**
 * @param {StringStream} stream
 * @param {ScriptState} state
 */
function codeToken(stream, state) {
  const flag = expectedFlag(state)
  if (flag && stream.match(FLAG)) return flag
  if (stream.match(/^("(\\.|[^"\\])*"?|'(\\.|[^'\\])*'?)/)) return 'string'
  if (stream.match(/^\d[\w.]*/)) return 'literal'
  if (stream.match('_:')) return null
  if (stream.match(/^[\w$\u0080-\uffff]+/)) {
    return state.previous === '.' ? null : wordToken(stream.current())
  }
  const character = stream.next() ?? ''
  const { nesting } = state
  if ('([{`'.includes(character)) enter(state, character)
  else if (')]}'.includes(character)) state.nesting = nesting?.outer
  else if (character === ',' && nesting) state.nesting = { ...nesting, commas: nesting.commas + 1 }
  return character === '`' ? 'string' : 'punctuation'
}

/**
 * @param {StringStream} stream
 * @param {ScriptState} state
 * @returns {string | null}
 */
export function scriptToken(stream, state) {
  if (state.nesting?.opener === '`') return templateLiteralToken(stream, state)
  if (stream.eatSpace()) return null
  if (state.inComment || stream.match('/*')) {
    state.inComment = !stream.match(/^.*?\*\//)
    if (state.inComment) stream.skipToEnd()
    return 'comment'
  }
  if (stream.match(/^\/\/.*/)) return 'comment'
  const token = codeToken(stream, state)
  state.previous = stream.current()
  return token
}

export const scriptLanguage = StreamLanguage.define({
  startState: startScript,
  token: scriptToken,
  tokenTable: TOKENS,
})
