/**
 * @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source
 * @typedef {Source | Promise<Source>} ModuleSource
 */

/**
 * @param {ModuleSource} given
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadModule(given) {
  let source = await given
  if (source instanceof WebAssembly.Module) return source
  if (typeof source === 'string' || source instanceof URL) {
    // Node's `fetch` does not read files.
    const isFile = /^file:/.test(`${source}`)
    const isPath = !globalThis.location && !/^\w\w+:/.test(`${source}`)
    const fs = (isFile || isPath) && globalThis.process?.getBuiltinModule?.('node:fs')
    source = fs ? fs.readFileSync(isFile ? new URL(source) : source) : await fetch(source)
  }
  if (source instanceof Response) {
    if (!source.ok) throw new Error(`vuewasm: cannot load ${source.url}: ${source.status}`)
    // Not `compileStreaming`, which refuses a file that the server has not typed as WebAssembly.
    const { url } = source
    source = await source.arrayBuffer()
    // A module starts with a zero. Servers of single-page apps send their page for a missing file.
    if (new Uint8Array(/** @type {ArrayBuffer} */ (source))[0] !== 0) {
      throw new Error(`vuewasm: ${url} is not WebAssembly. Pass the address of the .wasm file.`)
    }
  }
  // Not in the background: coming back from there takes longer than the few milliseconds of this.
  return new WebAssembly.Module(/** @type {BufferSource} */ (source))
}
