// `vuewasm/sfc`: stands in for `@vue/compiler-sfc`, and adds `compileFile`.
export { generateCodeFrame } from '../core/code-frame.js'
export { compileFile } from './file.js'
export { invalidateTypeCache, registerTS } from './files.js'
export { init } from './module.js'
export { parse } from './parse.js'
export { compileScript, rewriteDefault } from './script.js'
export { compileStyle, compileStyleAsync } from './style.js'
export { compileTemplate } from './template.js'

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
