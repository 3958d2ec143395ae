// Each minor version of Vue that the docs name, on both of its builds.
/* global Vue, mount */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { GLOBAL, mountTag, script } from './support.js'

const open = useBrowser()

// Runs in the page. Gives the HTML before and after each change.
async function exercise() {
  const { vm, element } = mount({
    template: `<!--note--><h1>still <b>static</b></h1><p v-once>{{ n }}</p>
      <box v-for="item in items" :key="item" :ref="item" v-bind="{ title: item }" v-on="{ pick }">
        <template v-if="n % 2" #head="{ level }">{{ item }}{{ level }}</template>
        <i class="a">static</i><u v-memo="[n > 1]">{{ n }}</u>
      </box>
      <ol><li v-for="item in items" ref="rows" :key="item" v-memo="[item]">
        <b>s</b>{{ item }}</li></ol>
      <input v-model.trim="text" v-show="n" :class="{ on: n }" @keyup.enter.ctrl="n++">{{ text }}
      <keep-alive><component :is="n % 2 ? 'box' : 'other'" /></keep-alive>
      <template v-if="n !== 1"><p>a</p><p>b</p></template><p v-else v-text="n" />
      <teleport to="body" disabled><hr>{{ n }}</teleport>`,
    components: {
      box: {
        template: `<div @click="$emit('pick')"><slot name="head" :level="2" /><slot /></div>`,
      },
      other: { template: '<s>other</s>' },
    },
    data: () => ({ n: 0, items: ['x', 'y'], text: '' }),
    methods: { pick() { this.n++ } },
  })
  const changes = [
    () => {},
    () => element.querySelector('div').click(),
    () => vm.items.reverse().push('z'),
    () => Object.assign(element.querySelector('input'), { value: ' typed ' })
      .dispatchEvent(new Event('input')),
    () => vm.n++,
    () => vm.items.shift(),
  ]
  const states = []
  for (const change of changes) {
    change()
    await Vue.nextTick()
    states.push(`${element.innerHTML} ${vm.$refs.rows.length}`)
  }
  return states
}

for (const version of ['vue-3.2', 'vue-3.3', 'vue-3.4', 'vue', 'vue-3.6']) {
  for (const build of ['global.js', 'global.prod.js']) {
    test(`${version} ${build} shows what its full build does`, async (t) => {
      const routes = {
        '/': `<body>${script(`/node_modules/${version}/dist/vue.${build}`)}${mountTag}`,
        '/ours': `<body>${script(`/node_modules/${version}/dist/vue.runtime.${build}`)}
          ${script(GLOBAL)}${mountTag}`,
      }
      const { page, problems, url } = await open(t, { routes })
      const expected = await page.evaluate(exercise)
      assert.equal(expected[0].includes('<!--note-->'), build === 'global.js')
      await page.goto(`${url}/ours`)
      assert.deepEqual(await page.evaluate(exercise), expected)
      assert.deepEqual(problems, [])
    })
  }
}
