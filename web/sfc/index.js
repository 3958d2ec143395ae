// `vuewasm/sfc`: stands in for `@vue/compiler-sfc`, and adds `compileFile`.
import * as parser from './parse.js'
import * as script from './script.js'
import * as style from './style.js'
import * as template from './template.js'

export { generateCodeFrame } from '../core/code-frame.js'
export {
  babelParse, errorMessages, extractIdentifiers, extractRuntimeEmits, extractRuntimeProps,
  inferRuntimeType, isInDestructureAssignment, isStaticProperty, MagicString, parseCache,
  resolveTypeElements, rewriteDefaultAST, ScriptCompileContext, shouldTransformRef, walk,
  walkIdentifiers,
} from './absent.js'
export { compileFile } from './file.js'
export { invalidateTypeCache, registerTS } from './files.js'
export { init } from './module.js'
// The official package is CommonJS, and so has a default export too.
export * as default from './index.js'

/**
 * The official types name Babel's, PostCSS's and Vue's own, which we do not depend on. The first
 * signature lets a function be passed for the official one, as in `vue({ compiler })`. No call can
 * match it, so calls are checked against ours.
 * @template Own
 * @typedef {((this: never, ...given: any[]) => any) & Own} StandIn
 */

/** @type {StandIn<typeof parser.parse>} */
export const parse = parser.parse
/** @type {StandIn<typeof script.compileScript>} */
export const compileScript = script.compileScript
export const rewriteDefault = script.rewriteDefault
/** @type {StandIn<typeof style.compileStyle>} */
export const compileStyle = style.compileStyle
/** @type {StandIn<typeof style.compileStyleAsync>} */
export const compileStyleAsync = style.compileStyleAsync
/** @type {StandIn<typeof template.compileTemplate>} */
export const compileTemplate = template.compileTemplate

/** That of the official compiler whose output this gives. */
export const version = '3.5.48'

/**
 * @typedef {import('./errors.js').FileError} FileError
 * @typedef {import('./file.js').CompiledFile} CompiledFile
 * @typedef {import('./file.js').FileOptions} FileOptions
 * @typedef {import('./parse.js').SFCBlock} SFCBlock
 * @typedef {import('./parse.js').SFCDescriptor} SFCDescriptor
 * @typedef {import('./parse.js').SFCParseOptions} SFCParseOptions
 * @typedef {import('./script.js').SFCScriptBlock} SFCScriptBlock
 * @typedef {import('./script.js').SFCScriptCompileOptions} SFCScriptCompileOptions
 * @typedef {import('./style.js').SFCStyleCompileOptions} SFCStyleCompileOptions
 * @typedef {import('./style.js').SFCStyleCompileResults} SFCStyleCompileResults
 * @typedef {import('./template.js').SFCTemplateCompileOptions} SFCTemplateCompileOptions
 * @typedef {import('./template.js').SFCTemplateCompileResults} SFCTemplateCompileResults
 */
