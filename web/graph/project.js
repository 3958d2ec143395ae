// What the parts of one graph share: its options, and the files that it has read.
import { urlIn, withoutFlags } from './urls.js'

/** @import { Compiler } from '../core/bridge.js' */
/** @import { Diagnostic, SourceFile } from '../core/diagnostic.js' */
/** @import { UnitOptions } from '../core/unit.js' */
/** @import { Host, HostFile, Language } from './host.js' */
/** @import { Question, Reader, Scope, Target } from './resolver.js' */
/** @import { Settings } from './settings.js' */
/** @import { Awaitable } from './steps.js' */

/**
 * @typedef {object} GraphOptions
 * @property {Host} host
 * @property {string} root the URL of the project's folder, which ends in "/"
 * @property {() => Awaitable<Compiler>} compiler is called only when something has to be compiled
 * @property {Settings} [settings]
 * @property {Awaitable<Partial<UnitOptions>>} [unit] for every file: `dev`, `hot` and so on
 * @property {Record<string, Language>} [languages] ahead of those of the settings
 * @property {(tag: string) => unknown} [isCustomElement] besides those of the settings
 * @property {Settings['customElement']} [customElement] in place of that of the settings
 * @property {boolean} [isPage] The loader is to run the units. So they are linkable, and a computed
 *   import is resolved as it runs, and not from the list of files.
 * @property {(question: Question, target: Target) => void} [onResolve] hears of every answer
 * @property {(source: SourceFile) => void} [onOpen] hears of each file before it is compiled
 * @property {(warning: Diagnostic) => void} [onWarn]
 *
 * @typedef {object} Shared
 * @property {GraphOptions} options
 * @property {Reader} read asks the host once, until `forget`
 * @property {(url: string) => void} forget
 * @property {() => string[] | undefined} list
 * @property {(name: string) => boolean} hasLanguage
 * @property {(url: string) => string} addressOf
 * @property {Promise<Partial<UnitOptions>>} unitOptions
 *
 * @typedef {Scope & Shared} Project
 */

/** @type {(options: GraphOptions) => Promise<Partial<UnitOptions>>} */
async function unitOptionsOf({ unit, isPage }) {
  const { dev = true, ...given } = await unit ?? {}
  return { ...isPage && { linkable: true, firstError: true, sourceMap: dev }, dev, ...given }
}

/** @type {(options: GraphOptions) => Project} */
export function createProject(options) {
  const { host, root, settings = {}, languages = {} } = options
  /** @type {Map<string, Awaitable<HostFile | undefined>>} */
  const files = new Map()
  /** @type {string[] | undefined} */
  let urls

  /** @type {Reader} */
  function read(url) {
    if (files.has(url)) return files.get(url)
    const reading = host.read(url)
    files.set(url, reading)
    if (reading instanceof Promise) {
      // Once it is here, a file is given at once, which spares the compiler a second attempt.
      reading.then(
        file => files.get(url) === reading && files.set(url, file),
        () => files.get(url) === reading && files.delete(url),
      )
    }
    host.cache?.readAhead(project, url)
    return reading
  }

  /** @type {Project} */
  const project = {
    options, host, root, settings, read,
    listed: settings.files && new Set(settings.files),
    published: settings.public && new Set(settings.public),
    unitOptions: unitOptionsOf(options),
    list: () => host.list?.() ?? (urls ??= settings.files?.map(path => urlIn(path, root))),
    forget: url => files.delete(url),
    addressOf: url => host.addressOf?.(withoutFlags(url)) ?? withoutFlags(url),
    hasLanguage: name =>
      Object.hasOwn(languages, name) || Object.hasOwn(settings.languages ?? {}, name),
  }
  return project
}
