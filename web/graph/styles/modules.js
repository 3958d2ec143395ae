// The options of CSS modules, as Vite and `compileStyleAsync` have them from postcss-modules.
import { nameByPattern } from './name-pattern.js'

/** @import { Reply } from '../../core/bridge.js' */
/** @import { ModuleRequest } from './compiler.js' */

/**
 * @typedef {Record<string, string>} Classes what each name of a module stands for
 *
 * @typedef {object} CSSModulesOptions
 * @property {'global' | 'local'} [scopeBehaviour]
 * @property {(RegExp | { source: string, flags?: string })[]} [globalModulePaths]
 * @property {string | ((name: string, filename: string, css: string) => string)}
 *   [generateScopedName]
 * @property {string} [hashPrefix]
 * @property {boolean} [exportGlobals]
 * @property {'camelCase' | 'camelCaseOnly' | 'dashes' | 'dashesOnly'
 *   | ((name: string, classes: string, filename: string) => string)} [localsConvention]
 */

/** @param {string} name */
const camelCase = name => (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\P{L}\p{Lu}]+|\d+/gu) ?? [])
  .map(word => word.toLowerCase())
  .map((word, index) => (index ? word[0].toUpperCase() + word.slice(1) : word))
  .join('')

/** @type {(name: string, convention: string) => string[]} */
function spellingsOf(name, convention) {
  const other = convention.startsWith('dashes')
    ? name.replace(/-+(\w)/g, (_, letter) => letter.toUpperCase())
    : camelCase(name)
  return convention.endsWith('Only') ? [other] : [name, other]
}

/** @type {(classes: Classes, filename: string, options: CSSModulesOptions) => Classes} */
function exportsOf(classes, filename, { localsConvention: convention }) {
  if (!convention) return classes
  return Object.fromEntries(Object.entries(classes).flatMap(([name, value]) => {
    if (typeof convention !== 'string') return [[convention(name, value, filename), value]]
    return spellingsOf(name, convention).map(spelling => [spelling, value])
  }))
}

/**
 * @param {(module: ModuleRequest) => Reply} compile the sheet. It throws for an error.
 * @param {{ css: string, path: string, filename: string }} file `path` leads from the project.
 * @param {CSSModulesOptions} options
 * @param {Map<string, Classes>} composed those of the modules that it names, by specifier
 * @returns {{ reply: Reply, classes: Classes, exports: Classes }} The first has the names as they
 *   are written, and the second as `localsConvention` spells them.
 */
export function compileModule(compile, { css, path, filename }, options, composed) {
  const { scopeBehaviour, globalModulePaths = [], generateScopedName: naming } = options
  /** @type {ModuleRequest} */
  const module = {
    original: css,
    isGlobal: scopeBehaviour === 'global' ||
      globalModulePaths.some(({ source, flags }) => new RegExp(source, flags).test(filename)),
    exportsGlobals: options.exportGlobals,
    known: [...composed].flatMap(([specifier, classes]) =>
      Object.entries(classes).flatMap(([name, value]) => [`${name} ${specifier}`, value])),
  }
  let reply = compile(module)
  if (naming) {
    // The first answer has told which names there are.
    for (const name of Object.keys(JSON.parse(reply.bindings))) {
      const spelt = name.replace(/[^\w\u0080-\uffff-]/g, '\\$&')
      module.known.push(name, typeof naming === 'string'
        ? nameByPattern(naming, spelt, path, options.hashPrefix)
        : naming(spelt, filename, css))
    }
    reply = compile(module)
  }
  const classes = JSON.parse(reply.bindings)
  return { reply, classes, exports: exportsOf(classes, filename, options) }
}
