// Ways in (examples, files) and ways out (link, page).

import { encodeLink, fitsAddress } from '../state/link.js'
import { PROJECT_SAMPLES } from '../state/project-samples.js'
import { findSample, SAMPLES } from '../state/samples.js'
import { copy } from './clipboard.js'
import { byId, h, messageOf } from './dom.js'
import { warn } from './notice.js'

/** @import { Host } from '../app.js' */
/** @import { Work } from '../state/project.js' */

/** @param {Host['open']} open */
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

/** @param {(File | FileSystemEntry)[]} chosen */
function nameOf([first, ...others]) {
  const folder = first instanceof File && first.webkitRelativePath.split('/')[0]
  return folder || (others.length ? `${others.length + 1} files` : first.name)
}

/**
 * A drop lets its items be read only while it is heard.
 * @param {DataTransfer} transfer
 */
function droppedIn({ items }) {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry()
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? []
  })
}

/** @param {Host} host */
function connectFiles(host) {
  /** @param {(File | FileSystemEntry)[]} chosen */
  const open = async (chosen) => {
    if (!chosen.length) return
    try {
      const { openChosen } = await import('../opening/index.js')
      await openChosen(chosen, nameOf(chosen), host)
    } catch (error) {
      warn(`Could not open ${nameOf(chosen)}: ${messageOf(error)}.`)
    }
  }
  for (const [buttonId, pickerId] of [['open', 'file'], ['open-folder', 'folder']]) {
    const picker = /** @type {HTMLInputElement} */ (byId(pickerId))
    byId(buttonId).addEventListener('click', () => picker.click())
    picker.addEventListener('change', () => {
      void open([...picker.files ?? []])
      picker.value = ''
    })
  }
  byId('drop-zone').addEventListener('dragleave', () => byId('drop-zone').hidden = true)
  for (const type of /** @type {const} */ (['dragenter', 'dragover', 'drop'])) {
    // Captured, or an editor would paste the file's text.
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      byId('drop-zone').hidden = type === 'drop'
      if (type === 'drop') void open(droppedIn(event.dataTransfer))
    }, { capture: true })
  }
}

/** @param {Work} work */
function copyLink(work) {
  const link = encodeLink(work)
  if (fitsAddress(link)) void copy('link', new URL(`#${link}`, location.href).href)
  else warn('This work is too large for a link. Download it to share it.')
}

/**
 * @param {Host} host
 * @param {() => Promise<void> | undefined} download fails with the reason
 */
export function createToolbar(host, download) {
  connectFiles(host)
  byId('copy-link').addEventListener('click', () => copyLink(host.work()))
  byId('download').addEventListener('click', () => {
    download()?.catch(error => warn(`No page was made. ${messageOf(error)}`))
  })
  return { show: connectSamples(host.open) }
}
