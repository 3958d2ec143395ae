/**
 * @param {ModuleSource | (() => URL)} given a function gives the address of the package's own file
 * @returns {Promise<WebAssembly.Module>}
 */
export function loadModule(given: ModuleSource | (() => URL)): Promise<WebAssembly.Module>;
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;
export type ModuleSource = Source | Promise<Source>;
