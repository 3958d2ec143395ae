// The request for any task that may compile a component's template.
import * as C from '../generated/convention.js'
import { toRequest } from '../core/options.js'
import { attachTransforms } from '../plugins/session.js'
import { editedTree, optionsOfTree } from './tree.js'

/**
 * @import { Request } from '../core/bridge.js'
 * @import { CompilerOptions } from '../core/options.js'
 * @import { Start } from '../plugins/session.js'
 * @import { RootNode } from '../core/tree.js'
 */

/**
 * @typedef {Record<string, string[]>} AssetURLTagConfig which attributes of which tags hold URLs
 * @typedef {{ base?: string | null, includeAbsolute?: boolean, tags?: AssetURLTagConfig }}
 *   AssetURLOptions
 * @typedef {AssetURLOptions | AssetURLTagConfig | boolean} AssetSettings
 *
 * @typedef {object} TemplateSettings
 * @property {string} [filename]
 * @property {boolean} [isProd]
 * @property {boolean} [ssr]
 * @property {boolean} [vapor]
 * @property {boolean} [slotted]
 * @property {object} [ast] of the descriptor: it is compiled as it was parsed, or as edited
 * @property {object} [compiler] only `vuewasm` itself
 * @property {(error: any) => void} [onError] for transforms, unless `compilerOptions` has one
 * @property {(warning: any) => void} [onWarn] likewise
 * @property {CompilerOptions} [compilerOptions]
 * @property {AssetSettings} [transformAssetUrls]
 */

/** @type {(request: Request, given: AssetSettings | undefined) => void} */
function addAssetSettings(request, given) {
  if (given === false) return
  request.options[C.OPTION_ASSET_URLS] = true
  if (typeof given !== 'object' || !given) return
  const { base, includeAbsolute, tags } = /** @type {AssetURLOptions} */ (
    Object.values(given).some(Array.isArray) ? { tags: given } : given)
  request.options[C.SETTING_ASSET_BASE] = base || undefined
  request.options[C.SETTING_ABSOLUTE_ASSETS] = !!includeAbsolute
  request.options[C.SETTING_ASSET_TAGS] = tags &&
    Object.entries(tags).map(([tag, names]) => [tag, ...names].join(' ')).join('\n')
}

/**
 * @param {TemplateSettings} settings
 * @param {CompilerOptions} [defaults] for `compilerOptions`, on top of the usual ones
 * @param {Start['rerun']} [rerun]
 * @returns {Request & { tree?: () => RootNode }} with `tree` if transforms are going to see one
 */
export function templateRequest(settings, defaults, rerun) {
  const { filename, isProd, ssr, vapor, slotted, ast, compiler, compilerOptions } = settings
  if (compiler && !('init' in compiler && 'generate' in compiler)) {
    throw new TypeError('vuewasm: the option compiler is not supported. Use compilerOptions.')
  }
  const options = {
    mode: /** @type {const} */ ('module'),
    prefixIdentifiers: true,
    hoistStatic: true,
    cacheHandlers: true,
    dev: !isProd,
    ssr,
    vapor: vapor && !ssr,
    slotted: slotted ?? (!vapor || !!ssr), // The official default is lost on its way to Vapor.
    onError: settings.onError,
    onWarn: settings.onWarn,
    ...defaults,
    ...compilerOptions,
    ...ast && optionsOfTree(ast),
    filename,
  }
  // Vite's plugin adds this one to hear of warnings, which the official Vapor never tells it.
  if (options.vapor) {
    options.nodeTransforms = options.nodeTransforms?.filter(each => each.name !== 'collectWarnings')
  }
  /** @type {Request & { tree?: () => RootNode }} */
  const request = toRequest(options)
  addAssetSettings(request, settings.transformAssetUrls)
  // The server has one back end, but it says that the component is a Vapor one.
  if (vapor) request.options[C.OPTION_VAPOR] = request.options[C.OPTION_PREFIX_IDENTIFIERS] = true
  const tree = ast && editedTree(ast)
  if (tree || request.options[C.OPTION_USER_TRANSFORMS]) {
    request.tree = attachTransforms(request, options, { tree, rerun })
  }
  return request
}
