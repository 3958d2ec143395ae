// The mode for components: files on the left, and on the right what the chosen one compiles to.
// It is loaded on demand, with a compiler of its own.

import { init } from 'vuewasm/sfc'
import { dedent } from '../analysis/markup.js'
import { ComparePane } from '../panes/compare.js'
import { byId, messageOf } from '../panes/dom.js'
import { warn } from '../panes/notice.js'
import { listProblems, summarize } from '../panes/problems.js'
import { showBindings } from './bindings.js'
import { compileProject } from './compilation.js'
import { downloadPage, downloadZip } from './download.js'
import { FilesPane } from './files.js'
import { ResultsPane } from './results.js'
import { projectJob } from './running.js'
import { survey } from './survey.js'
import { templateOf } from './template.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Host } from '../app.js' */
/** @import { Project } from '../state/project.js' */
/** @import { ProjectCompilation } from './compilation.js' */

/** The error for a language that vuewasm leaves to other tools. */
const NOT_OURS = 104

/**
 * @param {string} name
 * @param {Problem[]} problems of that file
 */
function whyNotComparable(name, problems) {
  if (!name.endsWith('.vue')) return 'the official compiler takes only .vue files.'
  return problems.find(problem => problem.code === NOT_OURS)?.message
}

class ProjectMode {
  /** @type {ProjectCompilation} */
  #compilation = compileProject({ files: {}, isProd: false })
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
        void this.#compare.run()
      },
    })
    this.#production.addEventListener('input', () => {
      host.edit({ isProd: this.#production.checked })
    })
    byId('explore').addEventListener('click', () => this.#explore())
    byId('download-zip').addEventListener('click', () => {
      downloadZip(survey(this.#compilation))
        .catch(error => warn(`No zip was made. ${messageOf(error)}`))
    })
  }

  /**
   * @param {Project} project
   * @param {boolean} isNew
   */
  show(project, isNew) {
    const compilation = this.#compilation = compileProject(project)
    const { problems } = compilation
    this.#production.checked = project.isProd
    this.#files.show(project.files, isNew)
    this.#files.showProblems(problems)
    /** @type {import('../panes/problems.js').Places} */
    const places = {
      textOf: ({ file = '' }) => project.files[file] ?? '',
      select: (range, file = '') => this.#files.select(file, range),
    }
    listProblems(byId('file-problems'), problems, places)
    summarize(byId('file-summary'), problems)
    this.#showFile()
    this.#host.preview.show(() => projectJob(survey(compilation)), places)
  }

  settle() {
    const { cursor } = this.#files
    if (cursor !== undefined) this.#results.follow(cursor)
    void this.#host.preview.run()
    void this.#compare.run()
  }

  download() {
    return downloadPage(survey(this.#compilation))
  }

  #showFile() {
    const { name } = this.#files
    const { project: { files, isProd }, compiled } = this.#compilation
    this.#results.show(compiled[name])
    showBindings(compiled[name].bindings)
    byId('explore').hidden = !name.endsWith('.vue')
    this.#compare.show({
      script: 'assets/official.sfc.js',
      module: 'assets/sfc.wasm',
      request: { files, name, refusal: whyNotComparable(name, compiled[name].problems) },
      caveat: isProd ? 'Compared for development, the only build that it has for browsers.' : '',
    })
  }

  #explore() {
    const { name } = this.#files
    const { project, compiled } = this.#compilation
    try {
      const { state } = templateOf(project, name, compiled[name].bindings)
      const work = { ...state, template: dedent(state.template) }
      this.#host.open(work, `Opened the template of ${name}.`)
    } catch (error) {
      warn(`Could not open the template of ${name}: ${messageOf(error)}.`)
    }
  }
}

export async function loadProjectMode() {
  await init(new URL('sfc.wasm', import.meta.url))
  return ProjectMode
}
