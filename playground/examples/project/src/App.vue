<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue'
import BookForm from '@/components/BookForm.vue'
import BookRow from '@/components/BookRow.vue'
import { books } from '@/shelf'

// Fetched and compiled when it is first shown.
const ShelfTotals = defineAsyncComponent(() => import('@/components/ShelfTotals.vue'))
const showsTotals = ref(false)
</script>

<template>
  <h2 class="row"><img src="./assets/book.svg" alt="">Reading list</h2>
  <BookForm @add="book => books.push(book)" />
  <ul class="list">
    <BookRow v-for="(book, index) in books" :key="index" v-bind="book" @turn="book.read = $event" />
  </ul>
  <ShelfTotals v-if="showsTotals" />
  <button v-else @click="showsTotals = true">Show totals</button>
</template>

<style scoped>
img { width: 1.5rem; height: 1.5rem; }
</style>
