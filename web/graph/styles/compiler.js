// What the compiler does for a stylesheet.
import * as C from '../../generated/convention.js'

/** @import { Compiler, Reply } from '../../core/bridge.js' */
/** @import { StyleImport } from '../../core/unit.js' */

/**
 * @typedef {object} ModuleRequest
 * @property {string} original the text that default names are made from
 * @property {boolean} isGlobal by default
 * @property {boolean} [exportsGlobals]
 * @property {string[]} known see `ModuleOptions` in src/css/css.h
 *
 * @typedef {object} StyleRequest
 * @property {string} [id] of the component that the sheet belongs to
 * @property {boolean} [isScoped]
 * @property {boolean} [isDev]
 * @property {boolean} [isUntrimmed]
 * @property {boolean} [isMapped]
 * @property {ModuleRequest} [module]
 */

/** @type {(compiler: Compiler, css: string) => StyleImport[]} */
export function findImports(compiler, css) {
  const reply = compiler(css, { task: C.TASK_STYLE_IMPORTS, options: {} })
  return JSON.parse(/** @type {Reply} */ (reply).imports)
}

/** @type {(compiler: Compiler, css: string, request: StyleRequest) => Reply} */
export function compileSheet(compiler, css, { module, ...request }) {
  const options = {
    [C.OPTION_DEV]: request.isDev,
    [C.OPTION_SOURCE_MAP]: request.isMapped,
    [C.SETTING_ID]: request.id,
    [C.SETTING_SCOPED]: request.isScoped,
    [C.SETTING_UNTRIMMED]: request.isUntrimmed,
    [C.SETTING_CSS_MODULE]: module?.original,
    [C.SETTING_GLOBAL_BY_DEFAULT]: module?.isGlobal,
    [C.SETTING_EXPORT_GLOBALS]: module?.exportsGlobals,
    [C.SETTING_KNOWN_CLASS]: module?.known,
  }
  return /** @type {Reply} */ (compiler(css, { task: C.TASK_STYLE, options }))
}
