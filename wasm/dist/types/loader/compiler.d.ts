/**
 * Says where loader.wasm is, if not beside this script. Call it before anything is loaded.
 * @param {ModuleSource} [source]
 * @returns {Promise<void>}
 */
export function init(source?: ModuleSource): Promise<void>;
/**
 * Imports Vue, and lets it compile `template` strings. A failure is left to its importer.
 * @param {string | undefined} url
 * @param {string} nonce
 * @param {() => void} onTemplate
 * @returns {Promise<Record<string, any> | undefined>}
 */
export function prepareVue(url: string | undefined, nonce: string, onTemplate: () => void): Promise<Record<string, any> | undefined>;
export function startCompiler(source?: ModuleSource): Promise<Compiler>;
export function expectCompiler(): Promise<void | Compiler>;
import type { ModuleSource } from '../core/load.js';
import type { Compiler } from '../core/bridge.js';
