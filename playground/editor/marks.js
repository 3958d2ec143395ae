// Layers of marked ranges in an editor: problems, the linked span, the browser's changes.

import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView, WidgetType } from '@codemirror/view'

/** @import { Text } from '@codemirror/state' */
/** @import { DecorationSet } from '@codemirror/view' */
/** @typedef {{ from: number, to: number, className: string, title?: string }} Mark */
/** @typedef {'problems' | 'link' | 'changes'} Layer */

/** Stands for a mark with no character to underline, such as one at the end of the text. */
class Point extends WidgetType {
  /** @param {Mark} mark */
  constructor(mark) {
    super()
    this.mark = mark
  }

  toDOM() {
    const { className, title = '' } = this.mark
    return Object.assign(document.createElement('span'), { className: `${className} point`, title })
  }
}

/**
 * @param {Mark} mark
 * @param {Text} text
 */
function decorate(mark, text) {
  const from = Math.max(0, Math.min(mark.from, text.length))
  // Many errors are at a point. They take the word that starts there.
  const word = /^\S?[\w-]*/.exec(text.sliceString(from, from + 40))?.[0] ?? ''
  const to = mark.to > from ? Math.min(mark.to, text.length) : from + word.length
  if (from === to) return Decoration.widget({ widget: new Point(mark), side: 1 }).range(from)
  const attributes = mark.title ? { title: mark.title } : undefined
  return Decoration.mark({ class: mark.className, attributes }).range(from, to)
}

function defineLayer() {
  /** @type {import('@codemirror/state').StateEffectType<Mark[]>} */
  const replace = StateEffect.define()
  /** @type {StateField<DecorationSet>} */
  const field = StateField.define({
    create: () => Decoration.none,
    update(decorations, { effects, changes, newDoc }) {
      const marks = effects.find(effect => effect.is(replace))?.value
      if (!marks) return decorations.map(changes)
      return Decoration.set(marks.map((/** @type {Mark} */ mark) => decorate(mark, newDoc)), true)
    },
    // Outer decorations wrap the tokens, so a mark is one unbroken piece.
    provide: self => EditorView.outerDecorations.from(self),
  })
  return { replace, field }
}

const LAYERS = { problems: defineLayer(), link: defineLayer(), changes: defineLayer() }

export const markLayers = Object.values(LAYERS).map(layer => layer.field)

/**
 * @param {EditorView} view
 * @param {Layer} layer
 * @param {Mark[]} marks
 */
export function setMarks(view, layer, marks) {
  const { field, replace } = LAYERS[layer]
  if (marks.length || view.state.field(field).size) view.dispatch({ effects: replace.of(marks) })
}
