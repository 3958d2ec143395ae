<script setup lang="ts">
import { computed } from 'vue'
import type { Book } from '@/shelf'

const { pages, read } = defineProps<Book>()
defineEmits<{ turn: [page: number] }>()

const share = computed(() => `${Math.round(100 * read / pages)}%`)
</script>

<template>
  <li>
    <span class="grow" :class="{ done: read === pages }">{{ title }}</span>
    <span class="muted">{{ share }}</span>
    <button :disabled="read === pages" @click="$emit('turn', Math.min(read + 40, pages))">
      Read 40 pages
    </button>
  </li>
</template>

<style scoped>
li {
  background: linear-gradient(var(--accent) 0 0) 0 100% / v-bind(share) 3px no-repeat;
  transition: background-size .2s;
}

button:disabled { visibility: hidden; }
</style>
