<script setup lang="ts">
import { computed } from 'vue'
import { books, finished } from '@/shelf'

const pagesRead = computed(() => books.reduce((sum, book) => sum + book.read, 0))
</script>

<template>
  <p>{{ finished.length }} of {{ books.length }} books finished, {{ pagesRead }} pages read.</p>
</template>
