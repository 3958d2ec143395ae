// Drives a stock Firefox, which Playwright cannot, with real keys and clicks. Its own protocol is
// WebDriver's commands as `length:JSON` over a socket.
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startFirefox } from '../browser/firefox.js'
import { eventually } from './support.js'

export const KEYS = { control: '\uE009', release: '\uE000', down: '\uE015' }

async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0)
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk])
    for (let start; (start = bytes.indexOf(':') + 1);) {
      const end = start + parseInt(bytes.toString('ascii', 0, start))
      if (bytes.length < end) break
      yield JSON.parse(bytes.toString('utf8', start, end))
      bytes = bytes.subarray(end)
    }
  }
}

// Gives `send(command, parameters)`, for one command at a time.
async function startSession(port) {
  const socket = connect(port, '127.0.0.1')
  const messages = messagesOf(socket)
  await messages.next()
  const send = async (command, parameters = {}) => {
    const json = JSON.stringify([0, 0, `WebDriver:${command}`, parameters])
    socket.write(`${Buffer.byteLength(json)}:${json}`)
    const { value: [, , error, result] } = await messages.next()
    if (error) throw new Error(`${command}: ${error.message}`)
    return result?.value
  }
  await send('NewSession')
  return send
}

function driverOf(send) {
  const run = (task, ...args) => {
    return send('ExecuteScript', { script: `return (${task})(...arguments)`, args, sandbox: null })
  }
  const find = async (value) => {
    return Object.values(await send('FindElement', { using: 'css selector', value }))[0]
  }
  return {
    send,
    run,
    texts: selector => run((selector) => {
      return [...document.querySelectorAll(selector)].map(element => element.textContent)
    }, selector),
    click: selector => eventually(async () => send('ElementClick', { id: await find(selector) })),
    type: async (selector, text) => send('ElementSendKeys', { id: await find(selector), text }),
    async inFrame(selector, work) {
      await send('SwitchToFrame', { element: await find(selector) })
      return work().finally(() => send('SwitchToFrame', { id: null }))
    },
  }
}

// Downloads go to `folder`.
export async function launchFirefox(t, proxyPort) {
  const folder = await mkdtemp(join(tmpdir(), 'vuewasm-download-'))
  const preferences = {
    'marionette.port': 0, 'browser.download.dir': folder, 'browser.download.folderList': 2,
  }
  const { profile } = startFirefox(t, 'about:blank', proxyPort, {
    args: ['--marionette'], preferences,
  })
  t.after(() => rm(folder, { recursive: true }))
  const port = await eventually(async () => {
    return Number((await readFile(join(profile, 'MarionetteActivePort'), 'utf8')).match(/\d+/)[0])
  }, 120_000)
  return { ...driverOf(await startSession(port)), folder }
}
