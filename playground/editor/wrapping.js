// Wraps long lines under their own indentation. Patch flags come last on a line, and must be seen.

import { Decoration, EditorView } from '@codemirror/view'

/** @param {EditorView} view */
function hangingIndents({ state: { doc }, viewport }) {
  const indents = []
  for (let position = viewport.from; position <= viewport.to;) {
    const line = doc.lineAt(position)
    const style = `--indent: ${line.text.search(/[^ ]|$/) + 2}ch`
    indents.push(Decoration.line({ attributes: { style } }).range(line.from))
    position = line.to + 1
  }
  return Decoration.set(indents)
}

export const wrapping = [EditorView.lineWrapping, EditorView.decorations.of(hangingIndents)]
