<!--
  After a change, run this here:

  vuewasm order.vue --out-dir . --no-dev \
    --runtime-module-name ../../vendor/vue.runtime.esm-browser.prod.js
-->
<script setup>
import { computed, reactive } from '../../vendor/vue.runtime.esm-browser.prod.js'

const items = reactive([
  { name: 'Coffee', price: 3, count: 2 },
  { name: 'Cake', price: 4, count: 1 },
])
const total = computed(() => items.reduce((sum, { price, count }) => sum + price * count, 0))
const clear = () => items.forEach(item => (item.count = 0))
</script>

<template>
  <ul class="list">
    <li v-for="item in items" :key="item.name">
      <label class="grow" :for="item.name">{{ item.name }}, &euro;{{ item.price }} each</label>
      <input :id="item.name" v-model.number="item.count" type="number" min="0">
    </li>
  </ul>
  <div class="row">
    <output v-if="total" class="grow">Total: &euro;{{ total }}</output>
    <output v-else class="grow">Nothing ordered.</output>
    <button @click="clear">Clear</button>
  </div>
</template>
