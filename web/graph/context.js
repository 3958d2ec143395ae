// All that the making of one node asks of the world goes through its context. So the node knows
// what it has read, and the cache can later ask the same questions again.
import { normalize } from '../core/text.js'
import { locate, resolve, resolveAsset } from './resolver.js'
import { applyAlias, isChosen, isLasting } from './settings.js'
import { all, run } from './steps.js'
import { isBare, pathIn, withoutFlags } from './urls.js'

/** @import { Project } from './project.js' */
/** @import { LanguageContext, Purpose, Translation } from './host.js' */
/** @import { Reader } from './resolver.js' */
/** @import { Awaitable, Steps } from './steps.js' */

/**
 * @typedef {Map<string, string | undefined>} Reads each file's text by its URL, if there is one
 *
 * @typedef {object} OwnQuestions
 * @property {(specifier: string, importer: string) => string} addressOf what a `url()` becomes
 * @property {(specifier: string, importer: string) => string | undefined} locate
 * @property {(tag: string) => boolean} isCustomElement
 * @property {(url: string) => boolean | undefined} isElementFile nothing leaves it to its name
 *
 * @typedef {Pick<LanguageContext, 'read' | 'resolve' | 'list' | 'isAliased'> & OwnQuestions}
 *   Questions
 * @typedef {[question: keyof Questions, details: string[], answer: unknown]} Fact
 *
 * @typedef {object} Notes
 * @property {Map<string, Fact>} facts
 * @property {boolean} isRepeatable false once a language has run that the settings do not name
 *
 * @typedef {Pick<LanguageContext, 'settings' | 'root'> & Questions & { notes: Notes, translate:
 *   (lang: string, text: string, url: string) => Awaitable<Translation | undefined> }} Context
 *   `translate` gives nothing if there is no such language.
 */

/** @type {(project: Project, reads: Reads) => Reader} */
export const readerInto = (project, reads) => url => run(function* () {
  reads.set(url, undefined)
  const file = yield project.read(url)
  reads.set(url, file?.text)
  return file
}())

/** @type {(project: Project, read: Reader) => Questions} */
function createQuestions(project, read) {
  const { host, settings, root, options } = project
  /** @type {Map<string, string>} by the URL that a redirect has led to */
  const locations = new Map()

  /** @type {(specifier: string, from: string, purpose: Purpose) => Steps<string | undefined>} */
  function* find(specifier, importer, purpose) {
    const target = yield* resolve(project, { specifier, importer, purpose }, read)
    if (target?.location) locations.set(target.url, target.location)
    if (target) options.onResolve?.({ specifier, importer, purpose }, target)
    return target?.url
  }

  /** @type {(url: string) => Steps<string | undefined>} */
  function* readText(url) {
    const file = yield read(locations.get(url) ?? withoutFlags(url))
    return file && normalize(file.text)
  }

  return {
    read: url => run(readText(url)),
    resolve: (specifier, importer, purpose = 'style') => run(find(specifier, importer, purpose)),
    list: project.list,
    locate: (specifier, importer) => locate(project, specifier, importer),
    isAliased: name => !!(applyAlias(settings, name) ?? (isBare(name) && host.map?.(name, root))),
    addressOf(specifier, importer) {
      const url = resolveAsset(project, specifier, importer)
      options.onResolve?.({ specifier, importer, purpose: 'asset' }, { kind: 'asset', url })
      return project.addressOf(url)
    },
    isElementFile: url =>
      isChosen(options.customElement ?? settings.customElement, `/${pathIn(url, root)}`),
    isCustomElement: tag =>
      Boolean(settings.customElements?.includes(tag) || options.isCustomElement?.(tag)),
  }
}

/** @type {(questions: Questions, facts: Notes['facts']) => Questions} */
function noting(questions, facts) {
  const entries = Object.entries(questions).map(([name, ask]) => [
    name,
    (/** @type {string[]} */ ...details) => run(function* () {
      const answer = yield Reflect.apply(ask, undefined, details)
      facts.set(`${name} ${details}`, [/** @type {keyof Questions} */ (name), details, answer])
      return answer
    }()),
  ])
  return Object.fromEntries(entries)
}

/** @type {(project: Project, reads: Reads) => Context} */
export function createContext(project, reads) {
  const { settings, root, options: { languages = {} } } = project
  /** @type {Notes} */
  const notes = { facts: new Map(), isRepeatable: true }
  const questions = noting(createQuestions(project, readerInto(project, reads)), notes.facts)

  /** @type {(lang: string, text: string, url: string) => Steps<Translation | undefined>} */
  function* translate(lang, text, url) {
    if (!project.hasLanguage(lang)) return undefined
    const path = settings.languages?.[lang]
    const address = path && new URL(path, root).href
    notes.isRepeatable &&= Boolean(path)
    const language = Object.hasOwn(languages, lang)
      ? languages[lang]
      : (yield import(/* @vite-ignore */ `${address}`)).default
    // What a language has made goes stale with it.
    if (address && !isLasting(settings, root, address)) yield questions.read(address)
    const context = { lang, settings, root, ...questions }
    const result = yield Promise.resolve(language(text, url, context))
    const translation = typeof result === 'string' ? { code: result } : result
    if (typeof translation?.code !== 'string') {
      throw new TypeError(`The language "${lang}" must give a string, or an object with "code".`)
    }
    yield all(translation.reads?.map(questions.read) ?? [])
    return translation
  }

  return { settings, root, notes, ...questions, translate: (...given) => run(translate(...given)) }
}
