import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { compile } from 'vuewasm'
import { holds, open, shows, textOf } from '../support.js'

const hello = JSON.parse(readFileSync(new URL('../../cases/hello-3.0.json', import.meta.url)))

const template = `<x-y @click="go()"><!-- note -->
  <p>static   text</p> <slot />{{ a }} [[ b ]]
</x-y>`

function codeFor(options) {
  const { preamble, code } = compile(template, { mode: 'module', comments: true, ...options })
  return preamble + code
}

test('the first example is the worked one, and gives its code under target 3.0', async (t) => {
  const { template, code, option } = await open(t)
  await holds(template, hello.template)
  await holds(code, compile(hello.template, { ...hello.options, target: '3.5' }).code)
  await option('3.0').check()
  await holds(code, hello.code)
})

test('each switch and radio changes the code as its option does, and back', async (t) => {
  const { code, option } = await open(t, { template })
  const controls = [
    ['function', { mode: 'function' }, 'module'],
    ['preserve', { whitespace: 'preserve' }, 'condense'],
    ['3.0', { target: '3.0' }, '3.5'],
    ['hoistStatic', { hoistStatic: true }],
    ['cacheHandlers', { cacheHandlers: true }],
    ['inline', { inline: true }],
    ['SSR', { ssr: true }],
    ['dev', { dev: false }],
    ['comments', { comments: false }],
    ['optimizeImports', { optimizeImports: true }],
  ]
  for (const [label, options, back = label] of controls) {
    assert.notEqual(codeFor(options), codeFor({}), label)
    await option(label).click()
    await holds(code, codeFor(options))
    await option(back).click()
    await holds(code, codeFor({}))
  }
})

test('the options that act together with another', async (t) => {
  const { code, option } = await open(t, { template, mode: 'function' })
  await option('prefixIdentifiers').check()
  await holds(code, codeFor({ mode: 'function', prefixIdentifiers: true }))
  await option('module').check()
  await option('SSR').check()
  await option('scopeId').check()
  await shows(code, /<p scope-id/)
  await option('SSR').uncheck()
  await option('inline').check()
  await option('isTS').check()
  await shows(code, /_ctx: any/)
})

test('the typed options', async (t) => {
  const { code, option } = await open(t, { template })
  await option('delimiters').fill('[[ ]]')
  await option('isCustomElement').fill('x-*')
  await option('bindingMetadata').fill('{ "b": "setup-ref" }')
  await holds(code, codeFor({
    delimiters: ['[[', ']]'],
    isCustomElement: tag => tag === 'x-y',
    bindingMetadata: { b: 'setup-ref' },
  }))
})

test('a typed option that cannot be read is ignored, and says why', async (t) => {
  const { page, code, option } = await open(t, { template })
  const faults = [
    ['delimiters', '[[', /two with a space/],
    ['bindingMetadata', '{ "a": ', /JSON/],
    ['bindingMetadata', '[]', /an object/],
    ['bindingMetadata', '{ "a": "ref" }', /"a" must be one of .*setup-ref/],
  ]
  for (const [label, text, cause] of faults) {
    await option(label).fill(text)
    assert.equal(await option(label).getAttribute('aria-invalid'), 'true')
    await shows(page.locator(`#${await option(label).getAttribute('aria-describedby')}`), cause)
    await holds(code, codeFor({}))
  }
})

test('delimiters that can never match say so', async (t) => {
  const { page, option } = await open(t, { template })
  const hints = [['<% %>', /Never matches: </], ['【 】', /Never matches: 【/], ['« <<', /^$/]]
  for (const [text, hint] of hints) {
    await option('delimiters').fill(text)
    await shows(page.locator('#hint-delimiters'), hint)
  }
})

test('a forced control is disabled and says why, and the choice comes back', async (t) => {
  const { page, option } = await open(t, { template, hoistStatic: true, target: '3.0' })
  const forced = async (label, checked, reason) => {
    assert.ok(await option(label).isDisabled(), label)
    assert.equal(await option(label).isChecked(), checked, label)
    const hint = page.locator(`#${await option(label).getAttribute('aria-describedby')}`)
    assert.match(await hint.innerText(), reason)
  }
  await forced('prefixIdentifiers', true, /module mode/)
  await option('function').check()
  await forced('cacheHandlers', false, /prefixIdentifiers/)
  await forced('scopeId', false, /module mode/)
  await forced('optimizeImports', false, /module mode/)
  await option('SSR').check()
  await forced('prefixIdentifiers', true, /SSR/)
  await forced('hoistStatic', false, /SSR/)
  await forced('cacheHandlers', false, /SSR/)
  await forced('3.0', false, /SSR/)
  await option('SSR').uncheck()
  assert.ok(await option('hoistStatic').isChecked() && await option('3.0').isChecked())
})

test('every keystroke compiles, with no timer to wait for', async (t) => {
  const { page, template, code } = await open(t, { template: 'a' })
  await template.press('End')
  await page.evaluate(() => {
    window.setTimeout = () => 0
  })
  for (const typed of ['ab', 'abc']) {
    await page.keyboard.press(typed.at(-1))
    assert.equal(await textOf(code), compile(typed, { mode: 'module' }).code)
  }
})
