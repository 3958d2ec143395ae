// Watches the calls of every module that is instantiated from now on, to repeat them natively.
import * as C from '../../web/generated/convention.js'
import { encodeCall, REPLY_TEXTS } from './protocol.js'

// Each gets a call's `request` for driver.c, its `text`, and the `answer` if there was one.
export const listeners = new Set()

function readAnswer(memory, result) {
  const word = (address, index) => memory.readInt32LE(address + 4 * index)
  const text = index => memory.toString('utf8', word(result, index + C.STR_DATA),
    word(result, index + C.STR_DATA) + word(result, index + C.STR_LENGTH))
  const length = word(result, C.REPLY_DIAGNOSTICS + C.LIST_COUNT)
  const diagnostics = Array.from({ length }, (_, index) => {
    const diagnostic = word(word(result, C.REPLY_DIAGNOSTICS + C.LIST_ITEMS), index)
    return [
      C.DIAGNOSTIC_CODE, C.DIAGNOSTIC_START + C.POSITION_OFFSET,
      C.DIAGNOSTIC_END + C.POSITION_OFFSET,
    ].map(field => word(diagnostic, field))
  })
  const texts = REPLY_TEXTS.map(name => [name, text(C[`REPLY_${name.toUpperCase()}`])])
  return { ...Object.fromEntries(texts), diagnostics }
}

// The imports whose answers the driver has to be given.
function watchImports(host, view, customElements, files, onAsk) {
  const watched = {
    ask: (...numbers) => (onAsk(), host.ask(...numbers)),
    isCustomElement(at, length) {
      const answer = host.isCustomElement(at, length)
      if (answer) customElements.push(view().toString('utf8', at, at + length))
      return answer
    },
    lookUp(...numbers) {
      const status = host.lookUp(...numbers)
      files.push({ status, texts: ['', ''] })
      return status
    },
    copyAnswer(part, at) {
      const length = host.copyAnswer(part, at)
      files.at(-1).texts[part] = Buffer.from(view().subarray(at, at + length))
      return length
    },
  }
  return new Proxy(host, { get: (_, name) => watched[name] ?? host[name] })
}

function watchedInstance(Instance, module, imports) {
  const customElements = []
  const files = []
  let hasConversed = false
  const view = () => Buffer.from(exports.memory.buffer)
  const host = watchImports(imports.host, view, customElements, files, () => (hasConversed = true))
  const { exports } = new Instance(module, { host })

  function compile(task, start, length, end) {
    let result
    try {
      return (result = exports.compile(task, start, length, end))
    } finally {
      // Users' transforms are a conversation, which the driver cannot have.
      if (listeners.size && result !== 0 && !hasConversed) {
        const text = view().subarray(start, start + length)
        const records = view().subarray(start + ((length + 3) & ~3), end)
        const request = encodeCall({ task, records, customElements, text, files })
        const answer = result && readAnswer(view(), result)
        for (const listener of listeners) listener({ request, text: String(text), answer })
      }
      customElements.length = files.length = 0
      hasConversed = false
    }
  }
  return { exports: { ...exports, compile } }
}

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, [module, imports]) =>
    (imports?.host ? watchedInstance(Instance, module, imports) : new Instance(module, imports)),
})
