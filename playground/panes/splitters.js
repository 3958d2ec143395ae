// The bars between panes. Each lies between the last two flexible tracks of its parent's grid, and
// shares their room by a drag or the arrow keys. The stylesheet gives each track its least size.

import { tryStorage } from '../state/recent.js'

const [LEAST, MOST, STEP] = [10, 90, 5]

/** @param {HTMLElement} splitter */
function connect(splitter) {
  const grid = /** @type {HTMLElement} */ (splitter.parentElement)
  const isUpright = splitter.ariaOrientation === 'vertical'
  const axis = isUpright ? 'columns' : 'rows'
  const key = `vuewasm:${splitter.id}`
  /** @param {number} wanted the percentage for the track before the bar */
  const resize = (wanted) => {
    const share = Math.max(LEAST, Math.min(wanted, MOST))
    splitter.ariaValueNow = String(Math.round(share))
    grid.style.setProperty(`--${axis}-before`, `${share}fr`)
    grid.style.setProperty(`--${axis}-after`, `${100 - share}fr`)
  }
  /** @param {number} [pixels] by which the bar would move from where it is */
  const shareAt = (pixels = 0) => {
    const tracks = getComputedStyle(grid).getPropertyValue(`grid-template-${axis}`)
    const [before, , after] = tracks.split(' ').slice(-3).map(parseFloat)
    return 100 * (before + pixels) / (before + after)
  }
  /** @param {number} wanted */
  const move = (wanted) => {
    resize(wanted)
    resize(shareAt())
    tryStorage(() => localStorage.setItem(key, String(shareAt())))
  }
  splitter.addEventListener('pointerdown', (event) => {
    event.preventDefault()
    splitter.setPointerCapture(event.pointerId)
  })
  splitter.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (!splitter.hasPointerCapture(pointerId)) return
    const { x, y, width, height } = splitter.getBoundingClientRect()
    move(shareAt(isUpright ? clientX - x - width / 2 : clientY - y - height / 2))
  })
  splitter.addEventListener('keydown', (event) => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key]
    if (!step) return
    event.preventDefault()
    move(shareAt() + step)
  })
  resize(Number(tryStorage(() => localStorage.getItem(key))) || Number(splitter.ariaValueNow))
}

export function connectSplitters() {
  for (const splitter of document.querySelectorAll('[role="separator"]')) {
    connect(/** @type {HTMLElement} */ (splitter))
  }
}
