// Colours a Vue template: tags, directives, and the expressions within them.

import { StreamLanguage } from '@codemirror/language'
import { scriptToken, startScript } from './script-syntax.js'
import { TOKENS } from './tokens.js'

/** @import { StringStream } from '@codemirror/language' */
/** @import { ScriptState } from './script-syntax.js' */

/**
 * @typedef {object} TemplateState
 * @property {boolean} inTag
 * @property {boolean} inDirective the last attribute's value is an expression
 * @property {{ until: string, token: string }} [region] a value, comment or interpolation
 * @property {ScriptState} [script] set while the region is an expression
 */

/**
 * @param {StringStream} stream
 * @param {TemplateState} state
 * @param {{ until: string, token: string }} region
 */
function regionToken(stream, state, { until, token }) {
  if (stream.match(until)) {
    state.region = state.script = undefined
    return token
  }
  const line = stream.string
  const end = line.indexOf(until, stream.pos)
  // The expression ends at the delimiter whatever it holds, so its tokens must not see further.
  if (end >= 0) stream.string = line.slice(0, end)
  if (state.script) token = scriptToken(stream, state.script) ?? ''
  else stream.skipToEnd()
  stream.string = line
  return token || null
}

/**
 * @param {StringStream} stream
 * @param {TemplateState} state
 */
function tagToken(stream, state) {
  if (stream.eatSpace()) return null
  if (stream.match(/^\/?>/)) {
    state.inTag = false
    return 'element'
  }
  if (stream.match(/^["']/)) {
    state.region = { until: stream.current(), token: state.inDirective ? 'punctuation' : 'string' }
    state.script = state.inDirective ? startScript() : undefined
    return state.region.token
  }
  if (stream.match(/^=[^\s"'>]*/)) return 'punctuation'
  if (!stream.match(/^[^\s=>/]+/)) stream.next()
  state.inDirective = /^(v-|[:@#.])/.test(stream.current())
  return state.inDirective ? 'keyword' : 'prop'
}

/**
 * @param {StringStream} stream
 * @param {TemplateState} state
 * @param {string[]} delimiters
 */
function textToken(stream, state, [open, close]) {
  if (stream.match(open)) {
    state.region = { until: close, token: 'keyword' }
    state.script = startScript()
    return 'keyword'
  }
  if (stream.match('<!--')) {
    state.region = { until: '-->', token: 'comment' }
    return 'comment'
  }
  if (stream.match(/^<\/?[a-z][^\s/>]*/i)) {
    state.inTag = true
    return 'element'
  }
  if (stream.match(/^&#?\w+;/)) return 'literal'
  stream.next()
  stream.eatWhile(character => !`<&${open[0]}`.includes(character))
  return null
}

/** @param {string[]} delimiters */
export function templateLanguage(delimiters) {
  return StreamLanguage.define({
    startState: () => /** @type {TemplateState} */ ({ inTag: false, inDirective: false }),
    copyState: state => ({ ...state, script: state.script && { ...state.script } }),
    token(stream, state) {
      if (state.region) return regionToken(stream, state, state.region)
      return state.inTag ? tagToken(stream, state) : textToken(stream, state, delimiters)
    },
    tokenTable: TOKENS,
    languageData: { commentTokens: { block: { open: '<!--', close: '-->' } } },
  })
}
