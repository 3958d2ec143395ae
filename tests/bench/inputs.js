// What the benchmark compiles. All of it comes from the corpus.
import { compile } from 'vuewasm'
import { components } from '../support/components.js'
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

// The files with <script setup> that both compilers take: those that stand `alone`, and those
// `importing` the types of their props or emits.
export function setupComponents(ours, official) {
  const found = { alone: [], importing: [] }
  for (const { source, filename } of components) {
    if (!/<script[^>]* setup/.test(source)) continue
    const file = { source, filename }
    try {
      const { dependencies } = ours(file)
      official(file)
      found[dependencies.length ? 'importing' : 'alone'].push(file)
    } catch {
      // It has Sass, or needs a package that the corpus lacks.
    }
  }
  return found
}
