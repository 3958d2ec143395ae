// The options of a template that is part of a component's module.
import * as C from '../generated/convention.js'
import { toRequest } from './options.js'

/** @import { Request } from './bridge.js' */
/** @import { CompilerOptions } from './options.js' */

/**
 * @typedef {Record<string, string[]>} AssetURLTagConfig which attributes of which tags hold URLs
 * @typedef {{ base?: string | null, includeAbsolute?: boolean, tags?: AssetURLTagConfig }}
 *   AssetURLOptions
 * @typedef {AssetURLOptions | AssetURLTagConfig | boolean} AssetSettings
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

/** @type {CompilerOptions} */
const MODULE_DEFAULTS =
  { mode: 'module', prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true }

/** @type {(options: CompilerOptions, assets?: AssetSettings) => Request} */
export function moduleRequest(options, assets) {
  const request = toRequest({ ...MODULE_DEFAULTS, ...options })
  addAssetSettings(request, assets)
  return request
}
