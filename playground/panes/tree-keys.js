/**
 * What a key does in a tree, whose visible rows are in a list.
 * @template {{ open?: boolean, parent?: Row }} Row
 * @param {KeyboardEvent} event which is cancelled if it does something
 * @param {Row[]} rows
 * @param {number} index of the current one
 * @returns {[target?: Row, toggles?: boolean]}
 */
export function moveInTree(event, rows, index) {
  const row = rows[index]
  /** @type {Record<string, [Row | undefined, boolean?] | undefined>} */
  const moves = {
    'ArrowDown': [rows[index + 1]],
    'ArrowUp': [rows[index - 1]],
    'ArrowRight': row.open ? [rows[index + 1]] : [row, true],
    'ArrowLeft': row.open ? [row, true] : [row.parent],
    'Home': [rows[0]],
    'End': [rows.at(-1)],
    'Enter': [row, true],
    ' ': [row, true],
  }
  const move = moves[event.key]
  if (!move || event.altKey || event.metaKey) return []
  event.preventDefault()
  return move
}
