// A project's styles are ordinary styles of the page.
import assert from 'node:assert/strict'

const SCRIPTS = "script-src 'nonce-n' 'wasm-unsafe-eval'"

export default function (test, visit) {
  test('styles are elements, unless a policy forbids those, and violate none', async () => {
    const files = { 'a.css': 'p { order: 1; top: 1px }', 'b.css': 'p { order: 2 }' }
    const inHeader = policy => ({ headers: { 'content-security-policy': policy } })
    const inTag = policy =>
      ({ head: `<meta http-equiv="Content-Security-Policy" content="${policy}">` })
    for (const [page, elementCount] of [
      [inHeader(SCRIPTS), 2],
      [inHeader(`${SCRIPTS}; default-src 'self'; style-src 'unsafe-inline'`), 2],
      [inTag(`${SCRIPTS}; style-src 'nonce-n'`), 2],
      [inHeader(`${SCRIPTS}, style-src 'unsafe-inline'; style-src-elem 'self'`), 0],
      [inTag(`${SCRIPTS}; default-src 'self'`), 0],
    ]) {
      const site = { ...page, files, body: '<p></p>' }
      const { value, problems } = await visit(site, async ({ load, style }) => {
        await load('./a.css').then(() => load('./b.css'))
        return [style('p', 'order'), style('p', 'top'), document.styleSheets.length]
      })
      assert.deepEqual([value, problems], [['2', '1px', elementCount], []])
    }
  })

  test('under a policy that has another nonce for styles, they still apply', async () => {
    const headers = { 'content-security-policy': `${SCRIPTS}; style-src 'nonce-other'` }
    const site = { headers, files: { 'a.css': 'body { order: 1 }' } }
    const { value } = await visit(site, async ({ load, style }) =>
      load('./a.css').then(() => style('body', 'order')))
    assert.equal(value, '1')
  })

  test('whole URLs come before the project\'s rules, under all their conditions', async () => {
    const files = {
      'far.css': 'body { order: 1; z-index: 1 }',
      'low.css': 'html body { z-index: 2; flex-grow: 2 }',
      'never.css': 'body { flex-shrink: 3 }',
    }
    const { value, problems } = await visit({ files }, async ({ createLoader, until, style }) => {
      const whole = name => `url(${new URL(name, location)})`
      await createLoader({
        files: {
          'main.js': 'import "./a.css"; import "./b.css"',
          'a.css': 'body { order: 4 }',
          'b.css': `@import "c.css" print; @import "d.css" screen; @import ${whole('far.css')};`,
          'c.css': `@import ${whole('never.css')} screen;`,
          'd.css': `@import ${whole('low.css')} layer(low);`,
        },
      }).load('./main.js')
      await until(() => style('body', 'flexGrow') === '2' && style('body', 'zIndex') === '1')
      return [style('body', 'order'), style('body', 'flexShrink')]
    })
    assert.deepEqual([value, problems], [['4', '1'], []])
  })

  test('html2canvas draws them', async () => {
    const files = {
      'App.vue': `<template><p /></template>
        <style scoped>p { width: 9px; height: 9px; background: rgb(0, 128, 9) }</style>`,
    }
    const { value } = await visit({ files }, async ({ load, mount }) => {
      const { default: draw } = await import('/node_modules/html2canvas/dist/html2canvas.esm.js')
      const canvas = await draw((await mount(load('./App.vue'))).firstChild, { logging: false })
      return [...canvas.getContext('2d').getImageData(4, 4, 1, 1).data]
    })
    assert.deepEqual(value, [0, 128, 9, 255])
  })
}
