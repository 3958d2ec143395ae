// The files of a project. Each text has an editor of its own, and so its own undo.

import { Editor } from '../editor/editor.js'
import { byId, h, plural } from '../panes/dom.js'
import { fromBase64 } from '../state/base64.js'
import { freeName, isBinary, isPicture } from '../state/file-names.js'
import { entryOf } from '../state/project.js'
import { askName } from './ask-name.js'
import { FileList } from './file-list.js'
import { scannerFor } from './syntax.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */
/** @import { Host } from '../app.js' */
/** @import { Files } from '../state/project.js' */

const NEW_COMPONENT = '<script setup>\n</script>\n\n<template>\n  <p>New</p>\n</template>\n'

/**
 * @param {string} name
 * @param {string} base64
 */
function mediumView(name, base64) {
  const bytes = fromBase64(base64)
  const caption = h('p', {}, `${name}, ${plural(bytes.length, 'byte')}`)
  if (!isPicture(name)) return [caption]
  const picture = h('img', { src: URL.createObjectURL(new Blob([bytes])), alt: name })
  picture.onload = picture.onerror = () => URL.revokeObjectURL(picture.src)
  return [picture, caption]
}

export class FilesPane {
  /** The file on show. */
  name = ''
  /** @type {Files} */
  #files = {}
  /** @type {Problem[]} */
  #problems = []
  /** @type {Map<string, Editor>} made when a file is first shown */
  #editors = new Map()
  #list = new FileList(name => this.#switchTo(name))
  #host
  #listeners

  /**
   * @param {Host} host
   * @param {{ onCursor: (position: number) => void, onSwitch: () => void }} listeners
   */
  constructor(host, listeners) {
    this.#host = host
    this.#listeners = listeners
    byId('add-file').addEventListener('click', () => this.#add())
    byId('rename-file').addEventListener('click', () => this.#rename())
    byId('delete-file').addEventListener('click', () => this.#delete())
  }

  get cursor() {
    return this.#editor?.cursor
  }

  /**
   * @param {Files} files
   * @param {boolean} isNew
   */
  show(files, isNew) {
    const names = Object.keys(files)
    const added = isNew ? undefined : names.find(name => !(name in this.#files))
    this.#files = files
    for (const [name, { view }] of this.#editors) {
      if (!isNew && name in files) continue
      view.dom.parentElement?.remove()
      view.destroy()
      this.#editors.delete(name)
    }
    if (added || isNew || !(this.name in files)) {
      this.name = added ?? ('App.vue' in files ? 'App.vue' : entryOf(files) ?? names[0])
    }
    byId('delete-file').toggleAttribute('disabled', names.length === 1)
    this.#showFile()
  }

  /** @param {Problem[]} problems of the files on show */
  showProblems(problems) {
    this.#problems = problems
    const errors = problems.filter(problem => problem.severity === 'error')
    this.#list.show(Object.keys(this.#files), errors.flatMap(error => error.file ?? []))
    this.#markFile()
  }

  /**
   * @param {string} name
   * @param {Range} range
   */
  select(name, range) {
    if (!(name in this.#files)) return
    this.#switchTo(name)
    this.#editor?.select(range)
  }

  /**
   * @param {Range | undefined} range
   * @param {boolean} [isOwn]
   */
  highlight(range, isOwn) {
    this.#editor?.highlight(range ? [range] : [], isOwn)
  }

  get #editor() {
    const { name } = this
    if (isBinary(name)) return undefined
    const editor = this.#editors.get(name) ?? new Editor(byId('editors').appendChild(h('div')), {
      label: `Source of ${name}`,
      onEdit: text => this.#host.edit({ files: { ...this.#files, [name]: text } }),
      onCursor: this.#listeners.onCursor,
    })
    this.#editors.set(name, editor)
    return editor
  }

  #showFile() {
    const [editor, content] = [this.#editor, this.#files[this.name]]
    for (const { view } of this.#editors.values()) {
      view.dom.parentElement?.toggleAttribute('hidden', view !== editor?.view)
    }
    byId('medium').replaceChildren(...editor ? [] : mediumView(this.name, content))
    editor?.setText(content)
    editor?.colourWith(scannerFor(this.name))
    editor?.highlight([])
  }

  #markFile() {
    this.#list.choose(this.name)
    this.#editor?.underline(this.#problems.filter(problem => problem.file === this.name))
  }

  /** @param {string} name */
  #switchTo(name) {
    if (name === this.name) return
    this.name = name
    this.#showFile()
    this.#markFile()
    this.#listeners.onSwitch()
  }

  #add() {
    askName(freeName('Child.vue', this.#files), Object.keys(this.#files), (name) => {
      const text = name.endsWith('.vue') ? NEW_COMPONENT : name.endsWith('.json') ? '{}\n' : ''
      this.#host.edit({ files: { ...this.#files, [name]: text } })
    })
  }

  #rename() {
    const old = this.name
    askName(old, Object.keys(this.#files).filter(name => name !== old), (name) => {
      const entries = Object.entries(this.#files).map(([key, text]) => {
        return [key === old ? name : key, text]
      })
      this.#host.edit({ files: Object.fromEntries(entries) })
    })
  }

  #delete() {
    const { [this.name]: deleted, ...files } = this.#files
    this.#host.amend(files, `Deleted ${this.name}.`)
  }
}
