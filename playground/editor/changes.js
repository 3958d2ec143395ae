// Replaces a text by few and small changes, which keep the scroll position and the drawn lines.

/**
 * The one change that leaves the texts' common ends alone.
 * @param {string} before
 * @param {string} after
 */
function changeBetween(before, after) {
  const shorter = Math.min(before.length, after.length)
  let from = 0
  while (from < shorter && before.charCodeAt(from) === after.charCodeAt(from)) from++
  let [to, end] = [before.length, after.length]
  while (to > from && end > from && before.charCodeAt(to - 1) === after.charCodeAt(end - 1)) {
    to--
    end--
  }
  return { from, to, insert: after.slice(from, end) }
}

/**
 * Most keystrokes change a few lines of code, far apart, and add none. Those go line by line.
 * @param {string} before
 * @param {string} after
 */
export function changesBetween(before, after) {
  const whole = changeBetween(before, after)
  const oldLines = before.slice(whole.from, whole.to).split('\n')
  const newLines = whole.insert.split('\n')
  if (oldLines.length !== newLines.length) return [whole]
  const changes = []
  let from = whole.from
  for (const [index, line] of oldLines.entries()) {
    if (line !== newLines[index]) {
      changes.push({ from, to: from + line.length, insert: newLines[index] })
    }
    from += line.length + 1
  }
  return changes
}
