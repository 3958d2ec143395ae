// The mode for components: files on the left, and on the right what the chosen one compiles to.
// It is loaded on demand, with a compiler of its own.

import { init } from 'vuewasm/sfc'
import { dedent } from '../analysis/markup.js'
import { ComparePane } from '../panes/compare.js'
import { byId, messageOf } from '../panes/dom.js'
import { warn } from '../panes/notice.js'
import { listProblems, summarize } from '../panes/problems.js'
import { loadVapor } from '../vapor/index.js'
import { showBindings } from './bindings.js'
import { compileOne } from './compilation.js'
import { downloadPage, downloadZip } from './download.js'
import { FilesPane } from './files.js'
import { ResultsPane } from './results.js'
import { projectJob } from './running.js'
import { lacksLanguage, Surveyor } from './survey.js'
import { isVapor, templateOf } from './template.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Host } from '../app.js' */
/** @import { Places } from '../panes/problems.js' */
/** @import { Project } from '../state/project.js' */

/**
 * @param {Project} project
 * @param {string} name
 * @param {Problem[]} problems
 */
function comparison({ files, isProd }, name, problems) {
  const refusal = name.endsWith('.vue')
    ? problems.find(problem => problem.file === name && lacksLanguage(problem))?.message
    : 'the official compiler takes only .vue files.'
  return {
    script: `assets/${isVapor(name, files[name]) ? 'vapor/' : ''}official.sfc.js`,
    module: 'assets/sfc.wasm',
    request: { files, name, refusal },
    caveat: isProd ? 'Compared for development, the only build that it has for browsers.' : '',
  }
}

class ProjectMode {
  /** @type {Project} */
  #project = { files: {}, isProd: false }
  #surveyor = new Surveyor()
  #survey = this.#surveyor.survey(this.#project)
  /** @type {Places} */
  #places = {
    textOf: ({ file = '' }) => this.#project.files[file] ?? '',
    select: (range, file = '') => this.#files.select(file, range),
  }

  #host
  #files
  #results = new ResultsPane((range, isOwn) => this.#files.highlight(range, isOwn))
  #compare = new ComparePane(byId('compare-file'), byId('file-comparison'))
  #production = /** @type {HTMLInputElement} */ (byId('production'))

  /** @param {Host} host */
  constructor(host) {
    this.#host = host
    this.#files = new FilesPane(host, {
      onCursor: position => this.#results.follow(position),
      onSwitch: () => {
        this.#showFile()
        void this.#survey.then(() => this.#compare.run())
      },
    })
    this.#production.addEventListener('input', () => {
      host.edit({ isProd: this.#production.checked })
    })
    byId('explore').addEventListener('click', () => this.#explore())
    byId('download-zip').addEventListener('click', () => {
      this.#survey.then(downloadZip).catch(error => warn(`No zip was made. ${messageOf(error)}`))
    })
  }

  /**
   * @param {Project} project
   * @param {boolean} isNew
   */
  show(project, isNew) {
    const survey = this.#survey = this.#surveyor.survey(this.#project = project)
    this.#production.checked = project.isProd
    this.#files.show(project.files, isNew)
    this.#showFile()
    this.#host.preview.show(() => survey.then(projectJob), this.#places)
    void survey.then(({ problems }) => {
      if (survey !== this.#survey) return
      this.#files.showProblems(problems)
      listProblems(byId('file-problems'), problems, this.#places)
      summarize(byId('file-summary'), problems)
    })
  }

  settle() {
    const { cursor } = this.#files
    if (cursor !== undefined) this.#results.follow(cursor)
    void this.#host.preview.run()
    void this.#compare.run()
  }

  download() {
    return this.#survey.then(downloadPage)
  }

  #showFile() {
    const { name } = this.#files
    const compiled = compileOne(this.#project, name)
    this.#results.show(compiled)
    showBindings(compiled.bindings)
    byId('explore').hidden = !name.endsWith('.vue')
    void this.#survey.then(({ project, problems }) => {
      this.#compare.show(comparison(project, name, problems))
    })
  }

  #explore() {
    const { name } = this.#files
    try {
      const { state } = templateOf(this.#project, name, compileOne(this.#project, name).bindings)
      const work = { ...state, template: dedent(state.template) }
      this.#host.open(work, `Opened the template of ${name}.`)
    } catch (error) {
      warn(`Could not open the template of ${name}: ${messageOf(error)}.`)
    }
  }
}

export async function loadProjectMode() {
  await init(await loadVapor())
  return ProjectMode
}
