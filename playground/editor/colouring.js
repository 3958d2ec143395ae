// Colours the lines in view, from a scanner. A keystroke can change all of the generated code, so
// an incremental parser has nothing to reuse, and takes more than a frame over it.

import { StateEffect } from '@codemirror/state'
import { Decoration, ViewPlugin } from '@codemirror/view'

/** @import { EditorView, ViewUpdate } from '@codemirror/view' */
/** @typedef {(kind: string, from: number, to: number) => void} Emit in order, with no overlap */
/** @typedef {(text: string, emit: Emit) => void} Scanner */
/** @typedef {{ kind: string, from: number, to: number }} Token */

/** How far before the view scanning starts. It bounds the cost in a huge text. */
const LOOK_BEHIND = 200_000

/** @type {import('@codemirror/state').StateEffectType<Scanner>} */
export const useScanner = StateEffect.define()

class Colouring {
  /** @type {Scanner | undefined} */
  #scan
  /** @type {Token[]} */
  tokens = []
  decorations = Decoration.none

  /** @param {ViewUpdate} update */
  update({ transactions, docChanged, viewportChanged, view }) {
    const scan = transactions.flatMap(({ effects }) => effects).find(item => item.is(useScanner))
    this.#scan = scan?.value ?? this.#scan
    if (scan || docChanged || viewportChanged) this.#colour(view)
  }

  /** @param {EditorView} view */
  #colour({ state: { doc }, visibleRanges }) {
    const start = doc.lineAt(Math.max(0, (visibleRanges[0]?.from ?? 0) - LOOK_BEHIND)).from
    const end = doc.lineAt(visibleRanges.at(-1)?.to ?? 0).to
    this.tokens = []
    let next = 0
    this.#scan?.(doc.sliceString(start, end), (kind, from, to) => {
      while (visibleRanges[next]?.to < start + from) next++
      if (from < to && visibleRanges[next]?.from < start + to) {
        this.tokens.push({ kind, from: start + from, to: start + to })
      }
    })
    this.decorations = Decoration.set(this.tokens.map(({ kind, from, to }) => {
      return Decoration.mark({ class: `token-${kind}` }).range(from, to)
    }))
  }
}

export const colouring = ViewPlugin.fromClass(Colouring, { decorations: self => self.decorations })

/**
 * @param {EditorView} view
 * @param {number} index of a character in view
 */
export function tokenAt(view, index) {
  return view.plugin(colouring)?.tokens.find(({ from, to }) => from <= index && index < to)
}
