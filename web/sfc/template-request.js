// The request for any task that may compile a component's template.
import * as C from '../generated/convention.js'
import { moduleRequest } from '../core/module-options.js'
import { attachTransforms } from '../plugins/session.js'
import { editedTree, optionsOfTree } from './tree.js'

/**
 * @import { Request } from '../core/bridge.js'
 * @import { CompilerOptions } from '../core/options.js'
 * @import { Start } from '../plugins/session.js'
 * @import { RootNode } from '../tree.js'
 */

/**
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
 * @property {import('../core/module-options.js').AssetSettings} [transformAssetUrls]
 */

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
  /** @type {Request & { tree?: () => RootNode }} */
  const request = moduleRequest(options, settings.transformAssetUrls)
  // The server has one back end, but it says that the component is a Vapor one.
  if (vapor) request.options[C.OPTION_VAPOR] = request.options[C.OPTION_PREFIX_IDENTIFIERS] = true
  const tree = ast && editedTree(ast)
  if (tree || request.options[C.OPTION_USER_TRANSFORMS]) {
    request.tree = attachTransforms(request, options, { tree, rerun })
  }
  return request
}
