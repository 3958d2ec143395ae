// A script's source map leads each name back to where it was written.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { eachMapping, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import * as ours from 'vuewasm/sfc'
import { components } from '../support/components.js'
import { compileCase } from './compare.js'

const SOURCE = `<template>
  <p :title="m1">é😀 {{ m2 }}</p>
</template>
<script setup lang="ts">
const { prop } = defineProps<{ prop: 1 }>(); m3('😀', m4)
import { m5 } from 'a'
m6(await m7(), prop, m8)
type m9 = 1
</script>
<script lang="ts">
export default { name: m10 }
</script>`

function positionOf(text, offset) {
  const before = text.slice(0, offset).split('\n')
  return { line: before.length, column: before.at(-1).length }
}

for (const [saved, source] of Object.entries({
  LF: SOURCE,
  CRLF: SOURCE.replaceAll('\n', '\r\n'),
})) {
  test(`moved, edited and inlined code, with ${saved}`, () => {
    const options = { sourceMap: true, inlineTemplate: true, parseOptions: { filename: 'A.vue' } }
    const { content, map } = compileCase(ours, { source, options })
    assert.deepEqual([map.sources, map.sourcesContent], [['A.vue'], [source]])
    const origin = pattern => {
      const { line, column } = originalPositionFor(
        new TraceMap(map),
        positionOf(content, content.search(pattern)),
      )
      return { line, column }
    }
    for (let mark = 1; mark <= 10; mark++) {
      const written = positionOf(source, source.search(`m${mark}\\b`))
      assert.deepEqual(origin(`(_ctx\\.)?m${mark}\\b`), written, `m${mark}`)
    }
    assert.deepEqual(origin(/__props\.prop/), positionOf(source, source.indexOf('prop, m8')))
  })
}

test('in real components, each mapping joins the same word, or one that stands for it', () => {
  const REWRITTEN =
    /^(__props|__emit|__expose|_use(Model|Slots)|_createPropsRestProxy|const|let|[;(])/
  let count = 0
  for (const { id, source } of components.filter((_, index) => index % 10 === 0)) {
    if (!ours.parse(source).descriptor.scriptSetup) continue
    const ignoring = source.replace(/(interface \w+(<.*>)?\s+extends) /g, '$1 /* @vue-ignore */ ')
    let script
    try {
      script = compileCase(ours, { source: ignoring, files: {}, options: { sourceMap: true } })
    } catch (error) {
      assert.match(error.message, /Cannot (find|resolve)/)
      continue
    }
    const [generated, original] = [script.content, ignoring].map(text => text.split('\n'))
    eachMapping(new TraceMap(script.map), mapping => {
      const code = generated[mapping.generatedLine - 1].slice(mapping.generatedColumn)
      const written = original[mapping.originalLine - 1].slice(mapping.originalColumn)
      const word = written.match(/^\w+|^./)?.[0] ?? ''
      assert.ok(
        code.startsWith(word) || REWRITTEN.test(code) || word === '{',
        `${id}: ${code} / ${written}`,
      )
      count++
    })
  }
  assert.ok(count > 10000, `only ${count} mappings`)
})
