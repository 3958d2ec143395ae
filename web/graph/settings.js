// A project's settings, as JSON: `vuewasm vendor` writes them, and so can a page's author.
import { urlIn } from './urls.js'

/** @import { UnitOptions } from '../core/unit.js' */

/**
 * @typedef {{ source: string, flags?: string }} Pattern a regular expression
 * @typedef {boolean | Pattern | Pattern[] | ((path: string) => unknown)} Choice of files
 *
 * @typedef {{ find: string | Pattern, replacement: string }} Alias
 *   A string matches a whole specifier, or its start before a "/". A replacement that starts with
 *   "/" or "./" leads from the root, and another is a package's name.
 *
 * @typedef {Partial<Record<'code' | 'types' | 'style', Record<string, string>>>} Answers
 *   Paths by specifier, or by a start of specifiers that ends in "/". 'style' serves Sass and its
 *   like too, and 'code' all else.
 *
 * @typedef {object} ProjectSettings Paths lead from `root`, and are not URL-encoded.
 * @property {string} [root] the URL of the project's folder, from the settings' own
 * @property {string} [base] `import.meta.env.BASE_URL`
 * @property {string} [mode]
 * @property {boolean} [dev]
 * @property {Record<string, unknown>} [env] more members of `import.meta.env`
 * @property {Alias[] | Record<string, string>} [alias]
 * @property {string[]} [extensions] that an import may leave out, each with its dot
 * @property {string[]} [assetExtensions] more kinds of file that are imported as an address
 * @property {string[]} [files] the paths of the project's files, and of the copies in `resolved`
 * @property {string[]} [public] the paths of the public files, from their folder
 * @property {string} [publicUrl] that folder; by default "public/"
 * @property {Record<string, Record<string, any>>} [preprocessors] by `lang`: `additionalData`,
 *   `loadPaths` and the language's own options
 * @property {Record<string, any>} [cssModules] Vite's `css.modules`
 * @property {Record<string, string>} [languages] by `lang`, the path of a module whose default
 *   export is a `Language`. It is imported when it is first needed.
 * @property {Choice} [customElement] the components that keep their styles; by default .ce.vue
 * @property {Record<string, string[]>} [assetTags] the attributes that hold addresses, by tag
 * @property {string[]} [customElements] tags that are not components
 * @property {Record<string, string>} [imports] the paths of libraries, ahead of any import map
 * @property {Record<string, Answers>} [resolved] where the copies of files from elsewhere are, by
 *   the path of the importer. Those under "" are for any importer, and come after the aliases.
 * @property {string} [vendored] the command that has prepared the packages: 'vendor' or 'site'
 * @property {string} [lasting] the path of a folder whose files never change under their names
 * @property {string[]} [units] the paths of files that fill the cache. The first is fetched at
 *   once, and each of the others when those before it lack a file.
 *
 * @typedef {ProjectSettings & Pick<UnitOptions, typeof UNIT_SETTINGS[number]>} Settings
 */

/** These go to the compiler as they are. */
export const UNIT_SETTINGS = /** @type {const} */ ([
  'define', 'autoImports', 'autoImportsInTemplates', 'components', 'directives',
  'verbatimModuleSyntax', 'useDefineForClassFields', 'compilerOptions',
])

/** @type {(settings: Settings, root: string, url: string) => boolean} */
export const isLasting = ({ lasting }, root, url) =>
  Boolean(lasting && url.startsWith(urlIn(lasting.replace(/\/?$/, '/'), root)))

/** @type {(choice: Choice | undefined, path: string) => boolean | undefined} */
export function isChosen(choice, path) {
  if (typeof choice === 'function') return Boolean(choice(path))
  if (typeof choice !== 'object') return choice
  return [choice].flat().some(({ source, flags }) => new RegExp(source, flags).test(path))
}

/** @type {(alias: Alias, specifier: string) => string | undefined} */
function replace({ find, replacement }, specifier) {
  if (typeof find !== 'string') {
    const pattern = new RegExp(find.source, find.flags)
    return specifier.search(pattern) < 0 ? undefined : specifier.replace(pattern, replacement)
  }
  const start = find.endsWith('/') ? find : `${find}/`
  return `${specifier}/`.startsWith(start) ? replacement + specifier.slice(find.length) : undefined
}

/**
 * Gives nothing if no alias matches.
 * @type {(settings: Settings, specifier: string) => string | undefined}
 */
export function applyAlias({ alias = [] }, specifier) {
  const aliases = Array.isArray(alias)
    ? alias
    : Object.entries(alias).map(([find, replacement]) => ({ find, replacement }))
  return aliases.map(each => replace(each, specifier)).find(Boolean)
}

/**
 * The entry of a table that is the specifier, or else its longest start that ends in "/".
 * @type {(table: Record<string, string> | undefined, specifier: string) => string | undefined}
 */
export function lookUp(table = {}, specifier) {
  if (Object.hasOwn(table, specifier)) return table[specifier]
  for (let end = specifier.length; (end = specifier.lastIndexOf('/', end - 1)) > 0;) {
    const start = specifier.slice(0, end + 1)
    if (Object.hasOwn(table, start)) return table[start] + specifier.slice(end + 1)
  }
  return undefined
}
