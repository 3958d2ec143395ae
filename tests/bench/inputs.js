// What the benchmark compiles. All of it comes from the corpus.
import { compile } from 'vuewasm'
import { corpus } from '../support/corpus.js'
import { MODULE } from './measure.js'

export const templates = corpus.map(({ template }) => template)
export const corpusBytes = Buffer.byteLength(templates.join(''))

export function isValid(template) {
  let errors = 0
  compile(template, { ...MODULE, onError: () => errors++ })
  return errors === 0
}

let valid

// Real templates side by side, as many as fit in `bytes`.
export function templateOfSize(bytes) {
  valid ??= templates.filter(isValid).map(template => `<div>${template}</div>\n`)
  let joined = ''
  for (let index = 0, room = bytes; room > 200; index++) {
    const next = valid[index % valid.length]
    if (Buffer.byteLength(next) > room) continue
    joined += next
    room -= Buffer.byteLength(next)
  }
  return joined
}
