<script setup lang="ts">
import { ref } from 'vue'
import type { Book } from '@/shelf'

const emit = defineEmits<{ add: [book: Book] }>()
const title = ref('')
const pages = ref(200)

function add() {
  emit('add', { title: title.value, pages: pages.value, read: 0 })
  title.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="add">
    <input v-model.trim="title" class="grow" aria-label="Title" placeholder="Title" required>
    <label><input v-model="pages" type="number" min="1" required> pages</label>
    <button>Add</button>
  </form>
</template>
