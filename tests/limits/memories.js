// Watches the module's memories from outside, by noting each instance that the glue makes.

export const instances = { count: 0, latest: undefined }

WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parameters) {
    super(...parameters)
    instances.count++
    instances.latest = this
  }
}

export const latestMemorySize = () => instances.latest.exports.memory.buffer.byteLength
