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

// In the order of driver.c.
const [QUESTION, ANSWERED, REPLY] = [0, 1, 2]

const newLog = () => ({ customElements: [], files: [], conversation: [] })

// The imports whose answers the driver has to be given.
function watchImports(host, view, log) {
  const watched = {
    isCustomElement(at, length) {
      const answer = host.isCustomElement(at, length)
      if (answer) log.customElements.push(view().toString('utf8', at, at + length))
      return answer
    },
    lookUp(...numbers) {
      const status = host.lookUp(...numbers)
      log.files.push({ status, texts: ['', ''] })
      return status
    },
    copyAnswer(part, at) {
      const length = host.copyAnswer(part, at)
      log.files.at(-1).texts[part] = Buffer.from(view().subarray(at, at + length))
      return length
    },
    ask(...numbers) {
      const size = host.ask(...numbers)
      log.conversation.push(ANSWERED, size)
      return size
    },
    takeReply(at) {
      const end = host.takeReply(at)
      const words = new Int32Array(view().buffer, at, (end - at) / 4)
      log.conversation.push(REPLY, words.length)
      for (const word of words) log.conversation.push(word)
      return end
    },
  }
  return new Proxy(host, { get: (_, name) => watched[name] ?? host[name] })
}

function watchedInstance(Instance, module, imports) {
  const log = newLog()
  const view = () => Buffer.from(exports.memory.buffer)
  const { exports } = new Instance(module, { host: watchImports(imports.host, view, log) })

  function serve(task, start, length, end) {
    let result
    try {
      return (result = exports.compile(task, start, length, end))
    } finally {
      // The driver cannot repeat a conversation that a transform has broken off.
      if (listeners.size && (result || (result !== 0 && !log.conversation.length))) {
        const text = view().subarray(start, start + length)
        const records = view().subarray(start + ((length + 3) & ~3), end)
        const request = encodeCall({ task, records, text, ...log })
        const answer = result && readAnswer(view(), result)
        for (const listener of listeners) listener({ request, text: String(text), answer })
      }
      Object.assign(log, newLog())
    }
  }

  function question() {
    log.conversation.push(QUESTION)
    return exports.compile()
  }
  const compile = (...numbers) => (numbers.length ? serve(...numbers) : question())
  return { exports: { ...exports, compile } }
}

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, [module, imports]) =>
    (imports?.host ? watchedInstance(Instance, module, imports) : new Instance(module, imports)),
})
