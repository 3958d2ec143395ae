// Watches the module's memories from outside, by noting each instance that the glue makes.

export const instances = { count: 0, latest: undefined }

function note(instance) {
  instances.count++
  return (instances.latest = instance)
}

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parameters) {
    super(...parameters)
    note(this)
  }
}

const { instantiate } = WebAssembly
WebAssembly.instantiate = (module, imports) => instantiate(module, imports).then(note)

export const latestMemorySize = () => instances.latest.exports.memory.buffer.byteLength
