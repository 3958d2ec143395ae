import * as C from '../generated/convention.js'

/**
 * @import { Mirror } from './mirror.js'
 * @typedef {NonNullable<import('../core/bridge.js').Request['host']>} Host
 */

/**
 * Imports that give the module these replies and questions, whatever it says. So it comes to the
 * same state as before, and no transform runs twice. What it says after them goes to `host`.
 * @type {(replies: (number | string)[][], mirror: Mirror, host: Host) => Host}
 */
export function replaying(replies, mirror, host) {
  let turn = 0
  let isQuestioning = false
  return {
    ...host,
    ask(memory, address, length) {
      if (isQuestioning) return 0
      if (turn === replies.length) return host.ask(memory, address, length)
      isQuestioning = true
      while ((mirror.reply = replies[turn++])[0] === C.OP_REVEAL) memory.reenter()
      isQuestioning = false
      return mirror.replySize()
    },
  }
}
