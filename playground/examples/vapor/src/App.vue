<script setup vapor lang="ts">
import { computed, ref } from 'vue'
import Cell from './Cell.vue'

const count = ref(100)
const divisor = ref(3)
const multiples = computed(() => Math.floor(count.value / divisor.value))
</script>

<template>
  <p class="row">
    <label class="grow">Up to <input v-model.number="count" type="range" max="1000"></label>
    <output v-if="multiples">{{ multiples }} of {{ count }} are multiples of {{ divisor }}</output>
    <output v-else class="muted">No multiple of {{ divisor }}</output>
  </p>
  <div class="cells">
    <Cell v-for="n in count" :key="n" :is-on="n % divisor === 0" @pick="divisor = n">{{ n }}</Cell>
  </div>
</template>

<style scoped>
.cells {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(3.5rem, 1fr));
  gap: .25rem;
}
</style>
