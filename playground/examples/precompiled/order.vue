<!--
  After a change, run this here:

  vuewasm order.vue --out-dir . --no-dev --hoist-static --cache-handlers \
    --runtime-module-name ../../vendor/vue.runtime.esm-browser.prod.js
-->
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
