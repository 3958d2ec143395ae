// The kinds of token in both languages. Each is drawn by the class `token-<kind>`.

import { syntaxHighlighting } from '@codemirror/language'
import { Tag, tagHighlighter } from '@lezer/highlight'

const KINDS = [
  'element', 'prop', 'keyword', 'string', 'literal', 'comment', 'punctuation', 'helper', 'local',
  'patchFlag', 'slotFlag',
]

export const TOKENS = Object.fromEntries(KINDS.map(kind => [kind, Tag.define()]))

export const tokenClasses = syntaxHighlighting(
  tagHighlighter(KINDS.map(kind => ({ tag: TOKENS[kind], class: `token-${kind}` }))))
