// @ts-expect-error The site has this file, and the sources do not.
import * as vendored from '../../vendor/vue.runtime.esm-browser.prod.js'
import { render } from './order.js'

/** @type {typeof import('vue')} */
const { computed, createApp, reactive } = vendored

function setup() {
  const items = reactive([
    { name: 'Coffee', price: 3, count: 2 },
    { name: 'Cake', price: 4, count: 1 },
  ])
  const total = computed(() => items.reduce((sum, { price, count }) => sum + price * count, 0))
  const clear = () => items.forEach(item => (item.count = 0))
  return { items, total, clear }
}

createApp({ setup, render }).mount('#app')
