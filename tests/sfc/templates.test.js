// `compileTemplate` gives the official code, with places in the file.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { compileTemplate, parse } from 'vuewasm/sfc'
import { withWarnings } from '../script/compare.js'
import { components } from '../support/components.js'
import { assertSame, describeErrors, suiteCases, withSuite } from './support.js'

// With `options.ast`, the source is a whole file.
function answer(compiler, { source, options }) {
  const block = options.ast && compiler.parse(source, { sourceMap: false }).descriptor.template
  if (options.ast && !block) return null
  const input = block ? { source: block.content, ast: block.ast } : { source }
  const { code, map, errors, tips } = withWarnings(() =>
    compiler.compileTemplate({ filename: 'a.vue', id: 'x', ...options, ...input })).result
  return [code, map?.mappings, map?.names, describeErrors(errors), tips.length]
}

const MODES = {
  development: { scoped: true },
  production: { isProd: true, transformAssetUrls: { includeAbsolute: true } },
  server: { ssr: true, scoped: true, slotted: false, ssrCssVars: ['a', 'b.c'] },
}

for (const [mode, options] of Object.entries(MODES)) {
  test(`the templates of the corpus: ${mode}`, () => {
    const some = mode === 'server' ? components.filter((_, index) => index % 4 === 0) : components
    const cases = some.map(({ id, source }) =>
      ({ source, options: { ...options, filename: id, ast: true } }))
    assertSame(cases, answer)
  })
}

test('the templates of vue-sfc-suite.jsonl', withSuite, () => {
  const cases = suiteCases('template')
  const foreign = cases.filter(({ options }) => /^(?!pug)./.test(options.preprocessLang ?? ''))
  const compat = cases.filter(({ options }) => options.compilerOptions?.compatConfig)
  assertSame(cases.filter(each => ![...foreign, ...compat].includes(each)), answer)

  // Not ours: one case of an unknown language, and one for Vue 2.
  assert.deepEqual([foreign.length, compat.length], [1, 1])
  for (const { source, options } of foreign) {
    const [error] = compileTemplate({ ...options, source, ast: undefined }).errors
    assert.match(error.message, new RegExp(`does not compile lang="${options.preprocessLang}"`))
  }
  assert.throws(() => compileTemplate({ ...compat[0].options, source: '' }), /compatConfig/)
})

const FILE = '<script>a</script>\n\n<template><p\n  v-else>{{ é }}</p></template>'

for (const way of ['ast', 'inMap']) {
  test(`given the block's ${way}, errors and the map lead to the file`, () => {
    const { content, ast, map: inMap } = parse(FILE, { filename: 'A.vue' }).descriptor.template
    const given = { [way]: { ast, inMap }[way], source: content, filename: 'A.vue', id: 'x' }
    const { code, map, errors: [error] } = compileTemplate(given)
    assert.deepEqual([error.filename, error.loc.start],
      ['A.vue', { line: 3, column: 11, offset: 30 }])
    const lines = code.slice(0, code.indexOf('_ctx.é')).split('\n')
    const place = { line: lines.length, column: lines.at(-1).length }
    const { source, line, column } = originalPositionFor(new TraceMap(map), place)
    assert.deepEqual([source, line, column], ['A.vue', 4, 12])
  })
}
