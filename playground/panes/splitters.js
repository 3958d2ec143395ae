// The bars between panes. Each lies between the last two flexible tracks of its parent's grid, and
// shares their room by a drag or the arrow keys.

const [LEAST, MOST, STEP] = [10, 90, 5]

/** @param {HTMLElement} splitter */
function connect(splitter) {
  const grid = /** @type {HTMLElement} */ (splitter.parentElement)
  const isUpright = splitter.ariaOrientation === 'vertical'
  const axis = isUpright ? 'columns' : 'rows'
  /** @param {number} wanted the percentage for the track before the bar */
  const resize = (wanted) => {
    const share = Math.max(LEAST, Math.min(wanted, MOST))
    splitter.ariaValueNow = String(Math.round(share))
    grid.style.setProperty(`--${axis}-before`, `${share}fr`)
    grid.style.setProperty(`--${axis}-after`, `${100 - share}fr`)
  }
  splitter.addEventListener('pointerdown', (event) => {
    event.preventDefault()
    splitter.setPointerCapture(event.pointerId)
  })
  splitter.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (!splitter.hasPointerCapture(pointerId)) return
    const tracks = getComputedStyle(grid).getPropertyValue(`grid-template-${axis}`)
    const [before, bar, after] = tracks.split(' ').slice(-3).map(parseFloat)
    const { left, top } = splitter.getBoundingClientRect()
    const moved = (isUpright ? clientX - left : clientY - top) - bar / 2
    resize(100 * (before + moved) / (before + after))
  })
  splitter.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key]
    if (!step) return
    event.preventDefault()
    resize(Number(splitter.ariaValueNow) + step)
  })
  resize(Number(splitter.ariaValueNow))
}

export function connectSplitters() {
  for (const splitter of document.querySelectorAll('[role="separator"]')) {
    connect(/** @type {HTMLElement} */ (splitter))
  }
}
