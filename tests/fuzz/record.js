// Loaded before a test file, this writes down every call of the module as a request for
// ../native/driver.c, in the folder that $REQUESTS names.
import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'

const newFile = () => join(process.env.REQUESTS, randomUUID())
let file = newFile()

const aligned = size => (size + 3) & ~3
const field = bytes => [Buffer.from(`${bytes.length}:`), bytes]

function encodeRequest(memory, [flags, start, length, end], customElements) {
  const records = []
  for (let at = start + aligned(length); at < end;) {
    const text = memory.subarray(at + 8, at + 8 + memory.readUInt32LE(at + 4))
    records.push([Buffer.from(`${memory.readUInt32LE(at)} `), ...field(text)])
    at += 8 + aligned(text.length)
  }
  return Buffer.concat([
    Buffer.from(`${flags} ${records.length} `),
    ...records.flat(),
    ...field(Buffer.from(customElements.join(' '))),
    ...field(memory.subarray(start, start + length)),
  ])
}

function recordingInstance(Instance, module, { host }) {
  const customElements = []
  const view = () => Buffer.from(exports.memory.buffer)
  function isCustomElement(at, length) {
    const answer = host.isCustomElement(at, length)
    if (answer) customElements.push(view().toString('utf8', at, at + length))
    return answer
  }
  const { exports } = new Instance(module, { host: { ...host, isCustomElement } })

  function compile(...request) {
    let hasReturned = false
    try {
      const result = exports.compile(...request)
      hasReturned = true
      return result
    } finally {
      appendFileSync(file, encodeRequest(view(), request, customElements.splice(0)))
      if (!hasReturned) file = newFile() // The driver stops at a limit.
    }
  }
  return { exports: { ...exports, compile } }
}

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, [module, imports]) =>
    (imports?.host ? recordingInstance(Instance, module, imports) : new Instance(module, imports)),
})
