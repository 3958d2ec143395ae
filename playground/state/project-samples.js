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

/** @type {(title: string, files: Files) => { title: string, state: Project }} */
const sample = (title, files) => ({ title, state: { files, isProd: false } })

export const PROJECT_SAMPLES = [
  sample('A small project', {
    'App.vue': APP, 'TaskItem.vue': TASK_ITEM, 'tasks.ts': TASKS, 'base.css': BASE,
  }),
  sample('Kinds of binding', { 'App.vue': BINDINGS }),
]
