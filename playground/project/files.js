// The files of a project, as tabs. Each has an editor of its own, and so its own undo.

import { Editor } from '../editor/editor.js'
import { byId, h } from '../panes/dom.js'
import { connectTabs, selectTab } from '../panes/tabs.js'
import { entryOf, faultOfName } from '../state/project.js'
import { scannerFor } from './syntax.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */
/** @import { Host } from '../app.js' */
/** @import { Project } from '../state/project.js' */

const NEW_COMPONENT = '<script setup>\n</script>\n\n<template>\n  <p>New</p>\n</template>\n'

/**
 * @param {string} suggestion
 * @param {string[]} taken
 * @param {(name: string) => void} onName
 */
function askName(suggestion, taken, onName) {
  const input = /** @type {HTMLInputElement} */ (byId('file-name'))
  const form = /** @type {HTMLFormElement} */ (input.form)
  const check = input.oninput = () => {
    const name = input.value.trim()
    const fault = taken.includes(name) ? 'belongs to another file' : faultOfName(name)
    input.setCustomValidity(fault ? `This name ${fault}.` : '')
  }
  form.onsubmit = ({ submitter }) => {
    if (submitter?.matches('[value="save"]')) onName(input.value.trim())
  }
  input.value = suggestion
  check()
  input.closest('dialog')?.showModal()
  input.setSelectionRange(suggestion.lastIndexOf('/') + 1, suggestion.lastIndexOf('.'))
}

export class FilesPane {
  /** The file on show. */
  name = ''
  /** @type {Project} */
  #project = { files: {}, isProd: false }
  /** @type {Problem[]} */
  #problems = []
  /** @type {Map<string, Editor>} made when a file is first shown */
  #editors = new Map()
  #host
  #listeners

  /**
   * @param {Host} host
   * @param {{ onCursor: (position: number) => void, onSwitch: () => void }} listeners
   */
  constructor(host, listeners) {
    this.#host = host
    this.#listeners = listeners
    connectTabs(byId('files'), name => this.#switchTo(name))
    byId('add-file').addEventListener('click', () => this.#add())
    byId('rename-file').addEventListener('click', () => this.#rename())
    byId('delete-file').addEventListener('click', () => this.#delete())
  }

  get cursor() {
    return this.#editor.cursor
  }

  /**
   * @param {Project} project
   * @param {Problem[]} problems
   * @param {boolean} isNew
   */
  show(project, problems, isNew) {
    const names = Object.keys(project.files)
    this.#project = project
    this.#problems = problems
    for (const [name, { view }] of this.#editors) {
      if (!isNew && names.includes(name)) continue
      view.dom.parentElement?.remove()
      view.destroy()
      this.#editors.delete(name)
    }
    if (isNew || !names.includes(this.name)) {
      this.name = names.find(name => name === 'App.vue') ?? entryOf(project.files) ?? names[0]
    }
    byId('files').replaceChildren(...names.map(name => this.#tab(name)))
    byId('delete-file').toggleAttribute('disabled', names.length === 1)
    this.#showEditor()
  }

  /**
   * @param {string} name
   * @param {Range} range
   */
  select(name, range) {
    this.#switchTo(name)
    this.#editor.select(range)
  }

  /**
   * @param {Range | undefined} range
   * @param {boolean} [isOwn]
   */
  highlight(range, isOwn) {
    this.#editor.highlight(range ? [range] : [], isOwn)
  }

  get #editor() {
    const { name } = this
    const editor = this.#editors.get(name) ?? new Editor(byId('file-panel').appendChild(h('div')), {
      label: `Source of ${name}`,
      onEdit: text => this.#host.edit({ files: { ...this.#project.files, [name]: text } }),
      onCursor: this.#listeners.onCursor,
    })
    this.#editors.set(name, editor)
    return editor
  }

  /** @param {string} name */
  #tab(name) {
    const isFaulty = this.#problems.some(({ file, severity }) => {
      return file === name && severity === 'error'
    })
    const attributes = { 'type': 'button', 'role': 'tab', 'aria-controls': 'file-panel' }
    return h('button', { ...attributes, value: name, class: isFaulty ? 'faulty' : undefined }, name)
  }

  #showEditor() {
    const [tabs, editor] = [byId('files'), this.#editor]
    const tab = [...tabs.querySelectorAll('button')].find(tab => tab.value === this.name)
    selectTab(tabs, tab)
    for (const holder of byId('file-panel').children) {
      holder.toggleAttribute('hidden', !holder.contains(editor.view.dom))
    }
    editor.setText(this.#project.files[this.name])
    editor.colourWith(scannerFor(this.name))
    editor.underline(this.#problems.filter(problem => problem.file === this.name))
    editor.highlight([])
  }

  /** @param {string} name */
  #switchTo(name) {
    if (name === this.name) return
    this.name = name
    this.#showEditor()
    this.#scrollToTab()
    this.#listeners.onSwitch()
  }

  #scrollToTab() {
    byId('files').querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' })
  }

  #add() {
    askName('Child.vue', Object.keys(this.#project.files), (name) => {
      this.name = name
      const text = name.endsWith('.vue') ? NEW_COMPONENT : name.endsWith('.json') ? '{}\n' : ''
      this.#host.edit({ files: { ...this.#project.files, [name]: text } })
      this.#scrollToTab()
    })
  }

  #rename() {
    const old = this.name
    askName(old, Object.keys(this.#project.files).filter(name => name !== old), (name) => {
      this.name = name
      const entries = Object.entries(this.#project.files).map(([key, text]) => {
        return [key === old ? name : key, text]
      })
      this.#host.edit({ files: Object.fromEntries(entries) })
    })
  }

  #delete() {
    const { [this.name]: deleted, ...files } = this.#project.files
    this.#host.open({ ...this.#project, files }, `Deleted ${this.name}.`)
  }
}
