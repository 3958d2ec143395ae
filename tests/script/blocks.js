// The scripts of a case, as the judges read them.
import { createRequire } from 'node:module'

const babel = createRequire(import.meta.url)('@babel/parser')

export const parseModule = (code, options) => babel.parse(code, {
  sourceType: 'module', plugins: ['typescript', 'decorators-legacy'], ...options,
})

export const filesOf = ({ source, files, options }) =>
  ({ ...files, [options?.parseOptions?.filename ?? 'anonymous.vue']: source })

const SCRIPT = /<script((?:[^>"]|"[^"]*")*)>([^]*?)<\/script>/dg

export const scriptsIn = text => [...text.matchAll(SCRIPT)]
  .map(({ 1: attributes, 2: code, indices }) =>
    ({ code, start: indices[2][0], isTs: /lang="ts/.test(attributes) }))

export function* nodesIn(node) {
  if (!node || typeof node !== 'object') return
  if (node.type) yield node
  for (const part of Object.values(node)) yield* nodesIn(part)
}
