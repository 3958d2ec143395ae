// How fast a page of components with slots updates, when its templates were compiled in the page.
import { timeRow } from './measure.js'
import { timeUpdates } from './update.js'

const template = `
  <info-card v-for="item in items" :key="item.id" :active="item.id === selected">
    <template #title>{{ prefix }} {{ item.label }}</template>
    <tag-list :tags="item.tags" #="{ tag }">
      <tag-chip @click="selected = item.id">{{ tag }} {{ currency }}</tag-chip>
    </tag-list>
    <template #footer><tag-chip>{{ currency }}</tag-chip></template>
  </info-card>`

// Runs in the page.
function mount(template) {
  const items =
    Array.from({ length: 200 }, (_, id) => ({ id, label: `item ${id}`, tags: ['a', 'b', 'c'] }))
  window.app = window.Vue.createApp({
    template,
    data: () => ({ items, selected: 0, prefix: 'The', currency: 'EUR' }),
  }).component('info-card', {
    props: ['active'],
    template: `<section :class="{ active }"><h2><slot name="title"/></h2><slot/>
      <footer v-if="$slots.footer"><slot name="footer"/></footer></section>`,
  }).component('tag-list', {
    props: ['tags'],
    template: '<ul><li v-for="tag in tags" :key="tag"><slot :tag="tag"/></li></ul>',
  }).component('tag-chip', { template: '<span class="chip"><slot/></span>' }).mount('#app')
}

export default async function* rows() {
  const times = await timeUpdates(mount, template)
  const measure = 'Chromium, update 200 cards with slots'
  yield timeRow({ measure, times, peer: 'full build', goal: 1 })
}
