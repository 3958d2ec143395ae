// Explains the helper or flag at a place in the generated code.

import { syntaxTree } from '@codemirror/language'
import { hoverTooltip } from '@codemirror/view'
import { explainIdentifier, explainPatchFlag, explainSlotFlag } from '../analysis/glossary.js'
import { h } from '../panes/dom.js'

/** @import { EditorState } from '@codemirror/state' */

/** @type {Record<string, ((text: string) => string | undefined) | undefined>} */
const EXPLAINERS = {
  helper: explainIdentifier,
  local: explainIdentifier,
  patchFlag: text => explainPatchFlag(parseInt(text)),
  slotFlag: text => explainSlotFlag(parseInt(text)),
}

/**
 * @param {EditorState} state
 * @param {number} position
 * @param {-1 | 1} side
 */
export function explainAt(state, position, side) {
  const { name, from, to } = syntaxTree(state).resolveInner(position, side)
  const text = EXPLAINERS[name]?.(state.sliceDoc(from, to))
  if (!text) return undefined
  const term = state.sliceDoc(from, to).replace(/ .*/, '')
  const title = name.endsWith('Flag') ? `${name.replace('Flag', '')} flag ${term}` : term
  return { from, to, content: [h('b', {}, title), ' ', text] }
}

export const explainOnHover = hoverTooltip((view, position, side) => {
  const found = explainAt(view.state, position, side)
  if (!found) return null
  const dom = h('div', { class: 'explanation', role: 'tooltip' }, ...found.content)
  return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) }
}, { hoverTime: 150, hideOnChange: true })
