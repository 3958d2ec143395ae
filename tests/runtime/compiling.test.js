// Where we compile differently from Vue's full build: defaults, the cache, and files' quirks.
/* global Vue, mount */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { characterEntities } from 'character-entities'
import { useBrowser } from '../support/browser.js'
import { openVue } from './support.js'

const open = useBrowser()

async function checkCompiling(t, build) {
  const { page, problems } = await openVue(open, t, build, '<template id="t"></template>')
  const check = (name, run, expected, argument) => t.test(name, async () => {
    assert.deepEqual(await page.evaluate(run, argument), expected)
    assert.deepEqual(problems.splice(0), [])
  })

  // Only a function that the engine has made shows its code.
  if (build === 'production') await check('the default options, and the others', () => {
    const options = [
      {}, { prefixIdentifiers: true }, { hoistStatic: false }, { prefixIdentifiers: false },
    ]
    return options.map((compilerOptions) => {
      const render = Vue.compile('<p @click="n++"><i /></p>', compilerOptions)
      return [/_ctx\.n/, /onClick: _cache/, /\|\| \(_cache\[\d\] = \[/, /with \(/]
        .map(pattern => pattern.test(render)).concat(render._rc)
    })
  }, [
    [true, false, true, false, false],
    [true, true, true, false, false],
    [true, false, false, false, false],
    [false, false, true, true, true],
  ])

  await check('a slot in a v-for follows its parent, but for a built app\'s mode', async () => {
    const texts = []
    for (const prefixIdentifiers of [true, false, undefined]) {
      let plain = 'old'
      const { vm, element } = mount({
        template: '{{ n }} <box>{{ read() }}</box> <box v-for="k in 1">{{ read() }}</box>',
        components: { box: { template: '<slot />' } },
        data: () => ({ n: 0 }),
        methods: { read: () => plain },
      }, { prefixIdentifiers })
      plain = 'new'
      vm.n++
      await Vue.nextTick()
      texts.push(element.textContent)
    }
    return texts
  }, ['1 old old', '1 old new', '1 old new'])

  await check('the cache goes by text and options', () => {
    const options = [
      { delimiters: ['[[', ']]'] }, { delimiters: ['[', '[]]'] }, { whitespace: 'preserve' },
      { comments: true }, { hoistStatic: false }, { prefixIdentifiers: false }, {},
    ]
    const compileAll = () => options.map(each => Vue.compile('<p>a</p>', structuredClone(each)))
    return new Set([...compileAll(), ...compileAll()]).size
  }, 7)

  await check('a changed element is read again', () => ['b', 'i'].map((tag) => {
    document.querySelector('#t').content.replaceChildren(document.createElement(tag))
    return mount({ template: '#t' }).html
  }), ['<b></b>', '<i></i>'])

  await check('closures with the same source are told apart, and still cached', () => {
    const compile = name => Vue.compile('<x-a /><x-b />', { isCustomElement: tag => tag === name })
    const components = { XA: () => 'A', XB: () => 'B' }
    const renders = ['x-a', 'x-b', 'x-a'].map(compile)
    return [...renders.map(render => mount({ render, components }).html), renders[0] === renders[2]]
  }, ['<x-a></x-a>B', 'A<x-b></x-b>', '<x-a></x-a>B', true])

  await check('an element that is defined later is noticed', () => {
    const render = () => mount({ template: '<x-late />', components: { XLate: () => 'L' } }).html
    const before = render()
    customElements.define('x-late', class extends HTMLElement {})
    return [before, render()]
  }, ['L', '<x-late></x-late>'])

  await check('the cache drops what was least recently used', () => {
    const [used, unused] = [Vue.compile('used'), Vue.compile('unused')]
    for (let index = 0; index < 500; index++) {
      Vue.compile(`filler ${index}`)
      Vue.compile('used')
    }
    return [Vue.compile('used') === used, Vue.compile('unused') === unused]
  }, [true, false])

  await check('isCustomElement may compile, or throw', () => {
    const isCustomElement = tag => Vue.compile(`<p>${tag}</p>`) && tag === 'x-c'
    const { html } = mount({ template: '<x-c>{{ 1 }}</x-c>' }, { isCustomElement })
    try {
      Vue.compile('<x-d />', { isCustomElement() { throw new Error('mine') } })
    } catch (error) {
      return [html, error.message, mount({ template: '<p>after</p>' }).html]
    }
  }, ['<x-c>1</x-c>', 'mine', '<p>after</p>'])

  const clean = '<pre>\na\nb</pre><p title="c\nd">{{ `e\nf` }}</p><textarea>g\nh</textarea>'
  await check(
    'a BOM, CRLF and CR change nothing',
    templates => templates.map(template => mount({ template }).html),
    Array(3).fill('<pre>a\nb</pre><p title="c\nd">e\nf</p><textarea>g\nh</textarea>'),
    [clean, `\ufeff${clean.replaceAll('\n', '\r\n')}`, clean.replaceAll('\n', '\r')])

  const references = [...Object.keys(characterEntities), 'unknown'].map(name => `&${name};`)
  const decoded = [...Object.values(characterEntities), '&unknown;'].join('|')
  await check('every entity decodes, in text and in attributes', (text) => {
    const pre = mount({ template: `<pre title="${text}">${text}&notit;</pre>` }).element.firstChild
    return [pre.title, pre.textContent]
  }, [decoded, `${decoded}¬it;`], references.join('|'))
}

for (const build of ['production', 'csp', 'portable']) {
  test(`compiling on the ${build} build`, t => checkCompiling(t, build))
}
