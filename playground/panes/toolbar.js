// Ways in (examples, files) and ways out (link, page).

import { readFiles } from '../analysis/files.js'
import { encodeLink } from '../state/link.js'
import { PROJECT_SAMPLES } from '../state/project-samples.js'
import { entryOf, isProject } from '../state/project.js'
import { findSample, SAMPLES } from '../state/samples.js'
import { copy } from './clipboard.js'
import { byId, h, messageOf } from './dom.js'
import { warn } from './notice.js'

/** @import { Work } from '../state/project.js' */
/** @typedef {(work: Work, message: string) => void} Open */

/** @param {Open} open */
function connectSamples(open) {
  const menu = /** @type {HTMLSelectElement} */ (byId('samples'))
  const groups = { Templates: SAMPLES, Components: PROJECT_SAMPLES }
  for (const [label, samples] of Object.entries(groups)) {
    menu.append(h('optgroup', { label }, ...samples.map(({ title }) => h('option', {}, title))))
  }
  menu.addEventListener('change', () => {
    const { state, title } = [...SAMPLES, ...PROJECT_SAMPLES][menu.selectedIndex]
    open(state, `Opened “${title}”.`)
  })
  // Own work is not an item of the menu, so then no item is selected.
  return (/** @type {Work} */ work) => {
    menu.value = findSample(work)?.title ?? ''
  }
}

/**
 * Scripts and styles make no project by themselves, so they join the one that is open.
 * @param {Work} opened
 * @param {Work} current
 * @returns {Work}
 */
function joined(opened, current) {
  if (!isProject(opened) || !isProject(current) || entryOf(opened.files)) return opened
  return { ...current, files: { ...current.files, ...opened.files } }
}

/** @param {Open} open */
function connectFiles(open) {
  /** @param {FileList | null} list */
  const read = async (list) => {
    const files = [...list ?? []]
    if (!files.length) return
    const name = files.length > 1 ? `${files.length} files` : files[0].name
    try {
      open(await readFiles(files), `Opened ${name}.`)
    } catch (error) {
      warn(`Could not open ${name}: ${messageOf(error)}.`)
    }
  }
  const picker = /** @type {HTMLInputElement} */ (byId('file'))
  byId('open').addEventListener('click', () => picker.click())
  picker.addEventListener('change', () => {
    void read(picker.files)
    picker.value = ''
  })
  byId('drop-zone').addEventListener('dragleave', () => byId('drop-zone').hidden = true)
  for (const type of /** @type {const} */ (['dragenter', 'dragover', 'drop'])) {
    // Captured, or an editor would paste the file's text.
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      byId('drop-zone').hidden = type === 'drop'
      if (type === 'drop') void read(event.dataTransfer.files)
    }, { capture: true })
  }
}

/**
 * @param {Open} open
 * @param {() => Promise<void> | undefined} download fails with the reason
 */
export function createToolbar(open, download) {
  /** @type {Work} */
  let current
  const showSample = connectSamples(open)
  connectFiles((work, message) => open(joined(work, current), message))
  byId('copy-link').addEventListener('click', () => {
    void copy('link', new URL(`#${encodeLink(current)}`, location.href).href)
  })
  byId('download').addEventListener('click', () => {
    download()?.catch(error => warn(`No page was made. ${messageOf(error)}`))
  })
  return {
    /** @param {Work} work */
    show(work) {
      current = work
      showSample(work)
    },
  }
}
