// The template explorer: a state makes one compilation, and every pane shows that.

import { compileState } from './analysis/compilation.js'
import { Editor } from './editor/editor.js'
import { scanScript } from './editor/script-syntax.js'
import { ComparePane } from './panes/compare.js'
import { byId, messageOf } from './panes/dom.js'
import { downloadTemplate, templateJob } from './panes/download.js'
import { createOptionsPane } from './panes/options.js'
import { OutputPane } from './panes/output.js'
import { SourcePane } from './panes/source.js'

/** @import { Compilation, Problem } from './analysis/compilation.js' */
/** @import { Host } from './app.js' */
/** @import { Comparison } from './panes/compare.js' */
/** @import { State } from './state/state.js' */

/**
 * @param {Compilation} compilation
 * @returns {Comparison}
 */
function comparison({ source, settings }) {
  if (settings.vapor) {
    return {
      script: 'assets/vapor/official.js',
      module: 'assets/sfc.wasm',
      request: { source, settings: { ...settings, dev: true } },
      caveat: settings.dev ? '' : 'Compared for development, the only build that it has.',
    }
  }
  return {
    script: `assets/official.${settings.dev ? 'development' : 'production'}.js`,
    module: 'assets/compiler.wasm',
    request: { source, settings: { ...settings, target: '3.5' } },
    caveat: settings.target === '3.5' ? '' : 'Compared at target 3.5, the only one it has.',
  }
}

export class TemplateMode {
  /** @type {Compilation | undefined} */
  #compilation
  /** @type {Promise<unknown> | undefined} */
  #loading
  /** @type {Problem | undefined} why Vapor cannot be compiled */
  #noVapor = { severity: 'note', message: 'Loading Vapor…' }
  #host
  #source
  #options
  #data
  #output = new OutputPane((range, isOwn) => this.#source.highlight(range, isOwn))
  #compare = new ComparePane(byId('compare'), byId('comparison'))

  /** @param {Host} host */
  constructor(host) {
    const { edit } = this.#host = host
    this.#source = new SourcePane(edit, position => this.#output.follow(position))
    this.#options = createOptionsPane(edit)
    this.#data = new Editor(byId('data'), { label: 'State', onEdit: data => edit({ data }) })
    this.#data.colourWith(scanScript)
  }

  /**
   * @param {State} state
   * @param {boolean} isNew
   */
  show(state, isNew) {
    const compilation = this.#compilation = compileState(state, this.#noVapor)
    if (compilation.settings.vapor) this.#loading ??= this.#loadVapor()
    this.#output.show(compilation, isNew)
    this.#source.show(compilation)
    this.#options.show(compilation)
    this.#data.setText(state.data)
    this.#host.preview.show(async () => {
      if (compilation.obstacle) await this.#loading
      return templateJob(compilation)
    })
    this.#compare.show(comparison(compilation))
  }

  async settle() {
    void this.#host.preview.run()
    void this.#compare.run()
    await this.#source.showDomChanges()
    this.#output.settle(this.#source.cursor)
  }

  async #loadVapor() {
    try {
      const { loadVapor } = await import('./vapor/index.js')
      await loadVapor()
      this.#noVapor = undefined
    } catch (error) {
      const message = `Vapor could not be loaded. Reload to try again. ${messageOf(error)}`
      this.#noVapor = { severity: 'error', message }
    }
    this.#host.refresh()
  }

  async download() {
    await this.#loading
    if (this.#compilation) await downloadTemplate(this.#compilation)
  }
}
