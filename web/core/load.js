/**
 * @typedef {string | URL | Response | BufferSource | WebAssembly.Module} Source
 * @typedef {Source | Promise<Source>} ModuleSource
 */

/** @param {string | URL} address */
function open(address) {
  // Node's `fetch` does not read files.
  const isFile = /^file:/.test(`${address}`)
  const isPath = !globalThis.location && !/^\w\w+:/.test(`${address}`)
  const fs = (isFile || isPath) && globalThis.process?.getBuiltinModule?.('node:fs')
  return fs ? fs.readFileSync(isFile ? new URL(address) : address) : fetch(address)
}

/**
 * @param {Source} given
 * @returns {Promise<BufferSource | WebAssembly.Module>}
 */
async function read(given) {
  const source = typeof given === 'string' || given instanceof URL ? await open(given) : given
  if (!(source instanceof Response)) return source
  if (!source.ok) throw new Error(`vuewasm: cannot load ${source.url}: ${source.status}`)
  // Not `compileStreaming`, which refuses a file that the server has not typed as WebAssembly.
  const bytes = await source.arrayBuffer()
  // A module starts with a zero. Servers of single-page apps send their page for a missing file.
  if (new Uint8Array(bytes)[0] === 0) return bytes
  throw new Error(`vuewasm: ${source.url} is not WebAssembly. Pass the address of the .wasm file.`)
}

/** @param {() => URL} locate */
async function readOwnFile(locate) {
  try {
    return await read(locate())
  } catch (cause) {
    throw new Error(`vuewasm: cannot find its .wasm file, which a bundler may have left behind. \
Copy it from vuewasm/wasm/dist/ and pass its address: init(address), or install(Vue, { wasm: \
address }). Or import 'vuewasm/register', which has its module inside.`, { cause })
  }
}

/**
 * @param {ModuleSource | (() => URL)} given a function gives the address of the package's own file
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadModule(given) {
  const source = typeof given === 'function'
    ? await readOwnFile(/** @type {() => URL} */ (given))
    : await read(await given)
  if (source instanceof WebAssembly.Module) return source
  // Before version 115, Chrome compiles no more than 4 KB synchronously in a page.
  return WebAssembly.compile(source)
}
