// Explains the helper or flag at a place in the generated code.

import { hoverTooltip } from '@codemirror/view'
import {
  explainIdentifier, explainPatchFlag, explainSlotFlag, explainVaporFlag,
} from '../analysis/glossary.js'
import { h } from '../panes/dom.js'
import { tokenAt } from './colouring.js'

/** @import { EditorView } from '@codemirror/view' */

/** @type {Record<string, ((text: string) => string | undefined) | undefined>} */
const EXPLAINERS = {
  helper: explainIdentifier,
  local: explainIdentifier,
  patchFlag: text => explainPatchFlag(parseInt(text)),
  slotFlag: text => explainSlotFlag(parseInt(text)),
  vaporFlag: explainVaporFlag,
}

/**
 * @param {EditorView} view
 * @param {number} index of a character
 */
export function explainAt(view, index) {
  const token = tokenAt(view, index)
  if (!token) return undefined
  const { kind, from, to } = token
  const written = view.state.sliceDoc(from, to)
  const [text, term] = [EXPLAINERS[kind]?.(written), written.replace(/ .*/, '')]
  if (!text) return undefined
  const title = kind.endsWith('Flag') ? `${kind.replace('Flag', '')} flag ${term}` : term
  return { from, to, content: [h('b', {}, title), ' ', text] }
}

export const explainOnHover = hoverTooltip((view, position, side) => {
  const found = explainAt(view, side < 0 ? position - 1 : position)
  if (!found) return null
  const dom = h('div', { class: 'explanation', role: 'tooltip' }, ...found.content)
  return { pos: found.from, end: found.to, create: () => ({ dom }) }
}, { hoverTime: 150, hideOnChange: true })
