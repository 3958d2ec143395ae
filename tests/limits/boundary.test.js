// Where JavaScript and the module meet: callbacks, growing memory, and text that is easy to damage.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import * as Vue from 'vue'
import * as serverRenderer from 'vue/server-renderer'
import { compile, parse } from 'vuewasm'
import { assertIdentical } from '../support/compare.js'
import * as reference from '../support/reference.js'
import { MiB } from './cases.js'
import { instances, latestMemorySize } from './memories.js'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

const module = { mode: 'module', hoistStatic: true, cacheHandlers: true }
const inline = { ...module, inline: true }
const OUTER = '<div><x-a :a="b">{{ c }}</x-a><p><div/></p><Foo v-if/><x-b/></div>'
const INNER = '<ul><li v-for="d in e">{{ d }} 名</li></ul>'
const rows = count => '<p :a="b">{{ c }} é</p>'.repeat(count)
const quiet = { onError() {}, onWarn() {} }

describe('a callback', () => {
  for (const name of ['isCustomElement', 'onError', 'onWarn']) {
    test(`${name} may throw`, () => {
      const thrown = { reason: name }
      const callback = () => { throw thrown }
      assert.throws(() => compile(OUTER, { ...quiet, [name]: callback }), error => error === thrown)
      assertIdentical(OUTER, module)
    })

    const nestedCalls = {
      'compile again': () => assertIdentical(INNER, { ssr: true }),
      'parse': () => assertIdentical(INNER, {}, 'parse'),
      'compile something large': () => compile(rows(30_000)),
      'catch a limit': () => assert.throws(() => compile('<p>'.repeat(300)), RangeError),
    }
    for (const [title, call] of Object.entries(nestedCalls)) {
      test(`${name} may ${title}`, () => {
        let calls = 0
        const callback = () => { calls++, call() }
        const { code } = compile(OUTER, { ...quiet, ...module, [name]: callback })
        assert.ok(calls > 0)
        assert.equal(code, reference.compile(OUTER, { ...quiet, ...module }).code)
      })
    }
  }

  test('keeps its own answers through 20 nested calls', () => {
    const compileLevel = (compiler, level) => compiler(`<x-${level}/><y-a/><y-b/>`, {
      isCustomElement(tag) {
        if (compiler === compile && level < 20 && tag === 'y-a') {
          assert.equal(compileLevel(compile, level + 1), compileLevel(reference.compile, level + 1))
        }
        return tag === (level % 2 ? 'y-a' : 'y-b')
      },
    }).code
    assert.equal(compileLevel(compile, 0), compileLevel(reference.compile, 0))
  })
})

describe('memory', () => {
  // After an exception, the next call gets a new instance.
  const startAfresh = () => assert.throws(() => compile('<p>'.repeat(300)), RangeError)

  test('may grow between callbacks', () => {
    startAfresh()
    const template = ['x-a', 'x-é', 'x-c'].map(tag => `<${tag}/>${rows(3000)}<p v-if/>`).join('')
    const sizes = new Map()
    const isCustomElement = tag => sizes.set(tag, latestMemorySize()) && tag !== 'x-c'
    compile(template, { ...quiet, isCustomElement })
    assert.ok(sizes.get('x-a') < sizes.get('x-é') && sizes.get('x-é') < sizes.get('x-c'))
    startAfresh()
    assertIdentical(`${template}<p @é="a"/>`, { ...module, sourceMap: true, isCustomElement })
  })

  test('may grow while the options are written', () => {
    startAfresh()
    const names = Array.from({ length: 50_000 }, (_, index) => [`名${index}`, 'setup-ref'])
    const bindingMetadata = Object.fromEntries(names)
    assertIdentical('{{ 名0 + 名49999 }}', { ...inline, bindingMetadata })
  })

  test('is not shared with a result', () => {
    const options = { ...inline, sourceMap: true }
    const errors = []
    const result = compile(OUTER, { ...options, ...quiet, onError: error => errors.push(error) })
    const tree = parse(INNER)
    const snapshot = () => JSON.stringify([result, tree, errors, errors.map(String)])
    const before = snapshot()
    compile(rows(50_000), { ssr: true })
    startAfresh()
    compile(INNER, options)
    assert.equal(snapshot(), before)
    assert.deepEqual(result.ast, compile(OUTER, { ...options, ...quiet }).ast)
  })

  test('stays flat over 100,000 mixed calls', () => {
    const calls = [
      index => compile(`<x-${index} :a="b${index}"/>`, { isCustomElement: () => true }),
      () => compile(INNER, { ...module, sourceMap: true }),
      () => compile(INNER, { ssr: true }),
      index => compile(INNER, { ...module, bindingMetadata: { [`e${index}`]: 'props' } }),
      () => compile('<p v-if>', quiet),
      () => assert.throws(() => compile('<p'), SyntaxError),
      () => parse('<p/>'),
      () => compile('{{ a }}').ast,
    ]
    function usageAfter(count) {
      for (let index = 0; index < count; index++) calls[index % calls.length](index)
      collectGarbage()
      const { heapUsed } = process.memoryUsage()
      return { heapUsed, module: [instances.count, latestMemorySize()] }
    }
    startAfresh()
    const before = usageAfter(10_000)
    const after = usageAfter(100_000)
    assert.deepEqual(after.module, before.module)
    assert.ok(after.heapUsed - before.heapUsed < MiB, `${before.heapUsed} to ${after.heapUsed}`)
  })

  for (const [title, tail] of [['compiles', ''], ['exceeds a limit', '<p>'.repeat(300)]]) {
    test(`is given back after a huge template that ${title}`, async () => {
      startAfresh()
      const compileHuge = () => compile(rows(100_000) + tail)
      const result = tail ? assert.throws(compileHuge, RangeError) : compileHuge()
      assert.ok(latestMemorySize() > 16 * MiB)
      const memory = new WeakRef(instances.latest.exports.memory)
      instances.latest = undefined
      await setImmediate() // A WeakRef holds on until the end of the turn.
      collectGarbage()
      assert.equal(memory.deref(), undefined)
      if (!tail) assert.match(result.code, /é/)
    })
  }
})

const AWKWARD = [
  '\0', '\ud800', '\udc00', '\udc00\ud800', '😀', '\ufeff', '\ufffd', '\ufffd\ud7ff', '\u2028',
  '"', "'", '\\', '\\u', '`', '${a}', '\\${a}', '$&', '</script>', '*/', '\r\n',
]

describe('awkward text is as the reference has it', () => {
  const inTemplate = text => [
    text,
    `<p>a${text}b{{ c }}${text}</p><p v-if/>`,
    `<p title='${text}' class="${text}" style="a:${text}" a${text}="b"/>`,
    `<p :title="'${text}' + a">{{ '${text}' + b }}</p>`,
    `<!--${text}--><pre>${text}</pre><textarea>${text}</textarea>`,
    `<a${text} v-b${text}:c${text}.d${text} @e${text}="f"></a${text}>`,
    `<A #g${text}>h</A>`,
    `<div>${`<p id="${text}">${text}</p>`.repeat(5)}</div>`,
  ]
  const inOptions = text => [
    { ...module, scopeId: text, runtimeModuleName: text },
    { ssr: true, mode: 'module', scopeId: text },
    { runtimeGlobalName: text },
    { filename: `${text}.vue`, sourceMap: true },
    { ssr: true, ssrCssVars: `{ a: ${JSON.stringify(text)} }` },
    { delimiters: [text, text] },
    { ...inline, bindingMetadata: { a: 'props-aliased', __propsAliases: { a: text } } },
  ]
  for (const text of AWKWARD) {
    test(JSON.stringify(text), () => {
      for (const template of inTemplate(text)) {
        for (const options of [{}, { ...module, sourceMap: true }, { ssr: true }]) {
          assertIdentical(template, options)
        }
        assertIdentical(template, {}, 'parse')
      }
      for (const options of inOptions(text)) {
        assertIdentical(`<p>${text}b${text}{{ a }}<Foo><br></Foo></p>`, options)
      }
    })
  }
})

// The reference writes this one name between quotes as it is.
test('an awkward ssrRuntimeModuleName stays a string', () => {
  for (const ssrRuntimeModuleName of AWKWARD) {
    const { code } = compile('<p/>', { ssr: true, mode: 'module', ssrRuntimeModuleName })
    assert.ok(code.includes(`from ${JSON.stringify(ssrRuntimeModuleName)}\n`), code)
  }
})

describe('awkward text renders as itself', () => {
  const escape = text => text.replace(/["'&<>]/g, mark => `&#${mark.charCodeAt(0)};`)
  const { renderToString } = serverRenderer
  const require = name => (name === 'vue' ? Vue : serverRenderer)
  for (const text of AWKWARD.filter(text => text !== '\r\n').map(text => `a${text}b`)) {
    test(JSON.stringify(text), async () => {
      const template = `<p title="${escape(text)}">${escape(text)}</p>`
      const build = options => new Function('Vue', 'require', compile(template, options).code)
      const expected = await renderToString(Vue.h('p', { title: text }, text))
      const render = build({ prefixIdentifiers: true })(Vue)
      const ssrRender = build({ ssr: true })(Vue, require)
      assert.equal(await renderToString(Vue.h({ render })), expected)
      assert.equal(await renderToString(Vue.h({ ssrRender })), expected)
    })
  }
})
