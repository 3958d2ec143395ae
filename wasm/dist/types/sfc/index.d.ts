export { generateCodeFrame } from "../core/code-frame.js";
export { compileFile } from "./file.js";
export { init } from "./module.js";
export * as _default from "./index.js";
/**
 * The official types name Babel's, PostCSS's and Vue's own, which we do not depend on. The first
 * signature lets a function be passed for the official one, as in `vue({ compiler })`. No call can
 * match it, so calls are checked against ours.
 * @template Own
 * @typedef {((this: never, ...given: any[]) => any) & Own} StandIn
 */
/** @type {StandIn<typeof parser.parse>} */
export const parse: StandIn<typeof parser.parse>;
/** @type {StandIn<typeof script.compileScript>} */
export const compileScript: StandIn<typeof script.compileScript>;
export const rewriteDefault: typeof script.rewriteDefault;
/** @type {StandIn<typeof style.compileStyle>} */
export const compileStyle: StandIn<typeof style.compileStyle>;
/** @type {StandIn<typeof style.compileStyleAsync>} */
export const compileStyleAsync: StandIn<typeof style.compileStyleAsync>;
/** @type {StandIn<typeof template.compileTemplate>} */
export const compileTemplate: StandIn<typeof template.compileTemplate>;
/** That of the official compiler whose output this gives. */
export const version: "3.5.48";
/**
 * The official types name Babel's, PostCSS's and Vue's own, which we do not depend on. The first
 * signature lets a function be passed for the official one, as in `vue({ compiler })`. No call can
 * match it, so calls are checked against ours.
 */
export type StandIn<Own> = ((this: never, ...given: any[]) => any) & Own;
export type FileError = import("./errors.js").FileError;
export type CompiledFile = import("./file.js").CompiledFile;
export type FileOptions = import("./file.js").FileOptions;
export type SFCBlock = import("./parse.js").SFCBlock;
export type SFCDescriptor = import("./parse.js").SFCDescriptor;
export type SFCParseOptions = import("./parse.js").SFCParseOptions;
export type SFCScriptBlock = import("./script.js").SFCScriptBlock;
export type SFCScriptCompileOptions = import("./script.js").SFCScriptCompileOptions;
export type SFCStyleCompileOptions = import("./style.js").SFCStyleCompileOptions;
export type SFCStyleCompileResults = import("./style.js").SFCStyleCompileResults;
export type SFCTemplateCompileOptions = import("./template.js").SFCTemplateCompileOptions;
export type SFCTemplateCompileResults = import("./template.js").SFCTemplateCompileResults;
declare namespace __web_sfc_index_ { }
import * as parser from './parse.js';
import * as script from './script.js';
import * as style from './style.js';
import * as template from './template.js';
export { babelParse, errorMessages, extractIdentifiers, extractRuntimeEmits, extractRuntimeProps, inferRuntimeType, isInDestructureAssignment, isStaticProperty, MagicString, parseCache, resolveTypeElements, rewriteDefaultAST, ScriptCompileContext, shouldTransformRef, walk, walkIdentifiers } from "./absent.js";
export { invalidateTypeCache, registerTS } from "./files.js";
