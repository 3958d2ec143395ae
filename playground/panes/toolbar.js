// Ways in (examples, files) and ways out (code, link, page).

import { readTemplateFile } from '../analysis/files.js'
import { encodeLink } from '../state/link.js'
import { findSample, SAMPLES } from '../state/samples.js'
import { byId, h, messageOf } from './dom.js'
import { downloadPage } from './download.js'
import { inform, warn } from './notice.js'

/** @import { Compilation } from '../analysis/compilation.js' */
/** @import { State } from '../state/state.js' */
/** @typedef {(change: Partial<State>, name: string) => void} Open */

/** @param {Open} open */
function connectSamples(open) {
  const menu = /** @type {HTMLSelectElement} */ (byId('samples'))
  menu.append(...SAMPLES.map(({ title }) => h('option', {}, title)))
  menu.addEventListener('change', () => {
    const { state, title } = SAMPLES[menu.selectedIndex]
    open(state, `“${title}”`)
  })
  // Own work is not an item of the menu, so then no item is selected.
  return (/** @type {State} */ state) => {
    menu.value = findSample(state)?.title ?? ''
  }
}

/** @param {Open} open */
function connectFiles(open) {
  /** @param {FileList | null | undefined} files */
  const read = async (files) => {
    const [file, count] = [files?.[0], files?.length ?? 0]
    if (!file) return
    try {
      const name = count > 1 ? `${file.name}, the first of ${count}` : file.name
      open(await readTemplateFile(file), name)
    } catch (error) {
      warn(`${file.name} was not opened: ${messageOf(error)}.`)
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
 * @param {string} subject
 * @param {string} text
 */
async function copy(subject, text) {
  try {
    await navigator.clipboard.writeText(text)
    inform(`Copied the ${subject}.`)
  } catch {
    warn(`The browser did not let this page copy the ${subject}. Select it and copy it yourself.`)
  }
}

/** @param {Open} open */
export function createToolbar(open) {
  /** @type {Compilation} */
  let current
  const showSample = connectSamples(open)
  connectFiles(open)
  byId('copy-code').addEventListener('click', () => copy('code', current.code))
  byId('copy-link').addEventListener('click', () => {
    void copy('link', new URL(`#${encodeLink(current.state)}`, location.href).href)
  })
  byId('download').addEventListener('click', () => downloadPage(current))
  return {
    /** @param {Compilation} compilation */
    show(compilation) {
      current = compilation
      showSample(compilation.state)
    },
  }
}
