/* global Vue, mount */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { openVue } from './support.js'

const open = useBrowser()

// Runs in the page.
function collect([template, options]) {
  const errors = []
  const onError = error => errors.push({ ...error, cause: undefined, message: error.message })
  return { html: mount({ template }, { ...options, onError }).html, errors }
}

async function checkErrors(t, page, problems) {
  await t.test('onError gets the message, the place and a frame, each time', async () => {
    for (const prefixIdentifiers of [true, false, true]) {
      const template = '<h2>kept</h2>\r\n<p :title="a +">{{ b c }}|{{ 3 }}</p>'
      const { html, errors } = await page.evaluate(collect, [template, { prefixIdentifiers }])
      assert.equal(html, '<h2>kept</h2><p>|3</p>')
      assert.deepEqual(errors.map(({ code, loc }) => [code, loc.start.line, loc.start.column]),
        [[46, 2, 12], [46, 2, 20]])
      const [{ message, frame }] = errors
      assert.match(frame, /^2 {2}\| {2}<p :title.*\n {3}\| {13}\^/m)
      assert.match(message, /^Invalid JavaScript expression/)
      assert.ok(message.endsWith(`(line 2, column 12)\n${frame}`), message)
    }
    assert.deepEqual(problems.splice(0), [])
  })

  await t.test('without onError they go to the console, and the page updates', async () => {
    const texts = await page.evaluate(async () => {
      const data = () => ({ obj: { name: 'a' } })
      const { vm, element } = mount({ template: '<div>{{obj.name}}<div>', data })
      const before = element.textContent
      vm.obj.name = 'b'
      await Vue.nextTick()
      return [before, element.textContent]
    })
    assert.deepEqual(texts, ['a', 'b'])
    const [inner, outer, ...others] = problems.splice(0)
    assert.match(inner, /Template compilation error: .*line 1, column 18\)\n1 +\| +<div>{{obj/)
    assert.match(outer, /line 1, column 1\)/)
    assert.deepEqual(others, [])
  })

  await t.test('an error that the official compiler gives in development only', async () => {
    const { errors } = await page.evaluate(collect, ['<p @vnode-mounted="1" />'])
    assert.deepEqual(errors.map(({ code }) => code), [52])
  })

  await t.test('an expression that only the engine refuses', async () => {
    const faults = ['/(/.test("")', 'a ?? b || c', '08n', 'a，b', '(p, p) => 1', '"\\u{110000}"']
    for (const evaluate of ['script', 'eval']) {
      await page.evaluate(evaluate => void window.VueWasm.install(Vue, { evaluate }), evaluate)
      for (const fault of faults) {
        const { html, errors } = await page.evaluate(collect, [`<p>{{ ${fault} }}{{ 1 + 1 }}</p>`])
        assert.equal(html, '<p>2</p>', fault)
        assert.deepEqual(errors.map(({ code, loc }) => [code, loc.start.column]), [[46, 7]], fault)
      }
    }
    assert.deepEqual(problems.splice(0), [])
  })

  await t.test('code that the engine refuses only as a whole', async () => {
    const { html, errors } = await page.evaluate(collect, ['<p v-for="(a, a) in 1"/>'])
    assert.equal(html, '<!---->')
    assert.equal(errors.length, 1)
    assert.match(errors[0].message, /^SyntaxError.*in the template\n1 +\| +<p/)
    assert.equal((await page.evaluate(collect, ['<p>next</p>'])).html, '<p>next</p>')
    assert.deepEqual(problems.splice(0), [])
  })

  await t.test('reports are bounded', async () => {
    const template = `<p>${'some text here and more text</b>'.repeat(3000)}</p>`
    const { errors } = await page.evaluate(collect, [template])
    assert.equal(errors.length, 51)
    assert.equal(errors[50].message, '2950 more errors not shown.')
    const [text, carets] = errors[49].frame.split('\n')
    assert.match(text, /^1 {2}\| {2}….{120}…$/)
    assert.ok(text.startsWith('</b>', carets.indexOf('^')))
    const long = await page.evaluate(collect, [`<p v-else id="${'a\n'.repeat(3000)}"></p>`])
    assert.equal(long.errors[0].frame.split('\n').length, 16)
  })

  await t.test('a template that is missing, or no template', async () => {
    for (const [template, named] of [['#absent', /^#absent is not/], [7, /^7 is not/]]) {
      const { html, errors } = await page.evaluate(collect, [template])
      assert.equal(html, '<!---->')
      assert.match(errors[0].message, named)
    }
  })
}

for (const build of ['production', 'development', 'csp', 'portable']) {
  test(`errors in ${build}`, async (t) => {
    const { page, problems } = await openVue(open, t, build)
    await checkErrors(t, page, problems)

    await t.test('<script> and <style> are dropped, with a warning in development', async () => {
      const template = '<div>a<script>window.ran = 1</script><style>p {}</style></div>'
      const result = await page.evaluate(collect, [template])
      assert.deepEqual(result, { html: '<div>a</div>', errors: [] })
      assert.equal(problems.splice(0).length, build === 'development' ? 2 : 0)
    })

    await t.test('onWarn gets warnings, in development', async () => {
      const columns = await page.evaluate(() => {
        const found = []
        Vue.compile('<p><div /></p>', { onWarn: ({ loc }) => found.push(loc.start.column) })
        return found
      })
      assert.deepEqual(columns, build === 'development' ? [4] : [])
      assert.deepEqual(problems, [])
    })

    await t.test('warnings are bounded too, and hide no error', async () => {
      const counts = await page.evaluate(() => {
        const [errors, warnings] = [[], []]
        Vue.compile(`<table>${'<tr></tr>'.repeat(3000)}</table><p v-else />`,
          { onError: error => errors.push(error), onWarn: warning => warnings.push(warning) })
        return [errors.length, warnings.length]
      })
      assert.deepEqual(counts, [1, build === 'development' ? 51 : 0])
    })
  })
}

test('what cannot be compiled is named', async (t) => {
  const { page } = await openVue(open, t)
  const compile = (template, options) =>
    page.evaluate(given => typeof Vue.compile(...given), [template, options])
  const refused = {
    ssr: true, sourceMap: true, isTS: true, mode: 'module', expressionPlugins: ['typescript'],
    bindingMetadata: { a: 'data' }, nodeTransforms: [1], isVoidTag: 1, whitespace: 'trim',
    delimiters: ['', ''], isCustomElement: 'x-a', onError: true, prefixIdentifiers: 'false',
    target: '3.0',
  }
  for (const [name, value] of Object.entries(refused)) {
    await assert.rejects(compile('<p />', { [name]: value }), RegExp(`TypeError.* ${name}\\b`))
  }
  const harmless = { ssr: false, mode: 'function', nodeTransforms: [], delimiters: undefined }
  assert.equal(await compile('<p />', harmless), 'function')

  const typed = await page.evaluate(collect, ['{{ a as string }}'])
  assert.match(typed.errors[0].message, /TypeScript/)
  const options = { prefixIdentifiers: false, cacheHandlers: true }
  const { html, errors } = await page.evaluate(collect, ['<p @click="a++" />', options])
  assert.deepEqual([html, errors.map(({ code }) => code)], ['<p></p>', [50]])
  await assert.rejects(compile('<b>'.repeat(300)), /RangeError.*256/)
})
