// The projects in the menu of examples.

/** @import { Files, Project } from './project.js' */

const APP = `<script setup lang="ts">
import { computed, ref } from 'vue'
import TaskItem from './TaskItem.vue'
import { firstTasks, type Task } from './tasks'
import './base.css'

const tasks = ref<Task[]>(firstTasks)
const left = computed(() => tasks.value.filter(task => !task.done).length)
</script>

<template>
  <h3>{{ left }} left</h3>
  <TaskItem v-for="task in tasks" :key="task.text" v-model="task.done" :text="task.text" />
</template>

<style scoped>
h3 { color: mediumseagreen; }
</style>
`

const TASK_ITEM = `<script setup lang="ts">
import type { Label } from './tasks'

const { text } = defineProps<Label>()
const done = defineModel<boolean>()
</script>

<template>
  <label :class="{ done }"><input v-model="done" type="checkbox"> {{ text }}</label>
</template>

<style scoped>
label { display: block; }
.done { text-decoration: line-through; }
</style>
`

const TASKS = `export interface Label {
  text: string
}

export interface Task extends Label {
  done: boolean
}

export const firstTasks: Task[] = [
  { text: 'Parse', done: true },
  { text: 'Transform', done: false },
  { text: 'Generate', done: false },
]
`

const BASE = `body {
  margin: 12px 16px;
  font: 14px/1.5 system-ui, sans-serif;
}

h3 { margin: 0 0 6px; }
`

const BINDINGS = `<script setup>
import { reactive, ref } from 'vue'

const { label = 'Hue' } = defineProps(['label'])
const most = 360
const hue = ref(150)
const seen = reactive({ moves: 0 })
let started = new Date()

function reset() {
  hue.value = 150
}
</script>

<template>
  <label>{{ label }} <input v-model="hue" type="range" :max="most" @input="seen.moves++"></label>
  <button @click="reset">Reset</button>
  <p>{{ seen.moves }} moves since {{ started.toLocaleTimeString() }}</p>
</template>

<style scoped>
p { border-left: 2em solid hsl(v-bind(hue) 60% 50%); padding-left: 0.5em; }
</style>
`

const VAPOR = {
  'App.vue': `<script setup vapor>
import { ref } from 'vue'
import Stars from './Stars.vue'

const count = ref(1)
</script>

<template>
  <button @click="count++">Add a star</button>
  <Stars :count="count" />
</template>
`,
  'Stars.vue': `<script setup>
// With no vapor attribute, this one is made of vnodes. The two kinds work together.
defineProps(['count'])
</script>

<template>
  <p><b v-for="star in count" :key="star">★</b></p>
</template>

<style scoped>
b { color: darkorange; }
</style>
`,
}

const SHOP = {
  'main.ts': `import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './router'

createApp(App).use(createPinia()).use(router).mount('#app')
`,
  'App.vue': `<script setup lang="ts">
import { useBasket } from '@/stores/basket'

const basket = useBasket()
</script>

<template>
  <nav>
    <RouterLink to="/">Shop</RouterLink>
    <RouterLink to="/basket">Basket ({{ basket.size }})</RouterLink>
  </nav>
  <RouterView />
</template>

<style>
body { margin: 12px 16px; font: 14px/1.5 system-ui, sans-serif; }
nav { display: flex; gap: 1em; }
.router-link-exact-active { font-weight: bold; }
</style>
`,
  'router.ts': `import { createRouter, createWebHistory } from 'vue-router'
import Shop from '@/views/Shop.vue'

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/', component: Shop },
    { path: '/basket', component: () => import('@/views/Basket.vue') },
  ],
})
`,
  'stores/basket.ts': `import { defineStore } from 'pinia'
import { computed, ref } from 'vue'

export const useBasket = defineStore('basket', () => {
  const counts = ref<Record<string, number>>({})
  const size = computed(() => Object.values(counts.value).reduce((a, b) => a + b, 0))

  function add(name: string) {
    counts.value[name] = (counts.value[name] ?? 0) + 1
  }

  return { counts, size, add }
})
`,
  'views/Shop.vue': `<script setup lang="ts">
import { useBasket } from '@/stores/basket'

const { add } = useBasket()
</script>

<template>
  <button v-for="name in ['Tea', 'Cake']" :key="name" @click="add(name)">Add {{ name }}</button>
</template>

<style scoped>
button { margin: 1em 0.5em 0 0; }
</style>
`,
  'views/Basket.vue': `<script setup lang="ts">
import { useBasket } from '@/stores/basket'

const basket = useBasket()
</script>

<template>
  <p v-for="(count, name) in basket.counts" :key="name">{{ count }} × {{ name }}</p>
  <p v-if="!basket.size">Nothing yet.</p>
</template>
`,
}

/** @type {(title: string, files: Files) => { title: string, state: Project }} */
const sample = (title, files) => ({ title, state: { files, isProd: false } })

export const PROJECT_SAMPLES = [
  sample('A small project', {
    'App.vue': APP, 'TaskItem.vue': TASK_ITEM, 'tasks.ts': TASKS, 'base.css': BASE,
  }),
  sample('Kinds of binding', { 'App.vue': BINDINGS }),
  sample('A router and a store', SHOP),
  sample('Vapor components', VAPOR),
]
