import { computed, reactive } from 'vue'
import starters from './books.json'

export interface Book {
  title: string
  pages: number
  read: number
}

export const books = reactive<Book[]>(starters)

export const finished = computed(() => books.filter(book => book.read === book.pages))
