/**
 * @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source
 * @typedef {Source | Promise<Source>} ModuleSource
 */
/**
 * @param {ModuleSource} given
 * @returns {Promise<WebAssembly.Module>}
 */
export function loadModule(given: ModuleSource): Promise<WebAssembly.Module>;
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;
export type ModuleSource = Source | Promise<Source>;
