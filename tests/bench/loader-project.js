// A model-written project of any number of components, as its author wrote it and precompiled.
import { compileScript, compileStyle, parse } from '@vue/compiler-sfc'
import { transformSync } from 'esbuild'

// With three children each, 200 components are five imports deep.
const childrenOf = (index, count) => [1, 2, 3].map(nth => 3 * index + nth).filter(at => at < count)

const tagOf = index => `<Panel${index} title="Panel ${index}" @change="emit('change', $event)" />`

const component = (index, children) => `<script setup lang="ts">
import { computed, ref } from 'vue'
${children.map(child => `import Panel${child} from './Panel${child}.vue'`).join('\n')}

interface Task { id: number, label: string, isDone: boolean }

const { title, limit = 5 } = defineProps<{ title: string, limit?: number }>()
const emit = defineEmits<{ change: [open: number] }>()

const draft = ref('')
const tasks = ref<Task[]>([
  { id: 1, label: 'Plan ${index}', isDone: true },
  { id: 2, label: 'Build ${index}', isDone: false },
])
const open = computed<number>(() => tasks.value.filter(task => !task.isDone).length)

function add(): void {
  if (!draft.value || tasks.value.length >= limit) return
  tasks.value.push({ id: tasks.value.length + 1, label: draft.value, isDone: false })
  draft.value = ''
  emit('change', open.value)
}
</script>

<template>
  <section class="panel" :class="{ busy: open > 2 }">
    <h2>{{ title }} <small v-if="open">{{ open }} open</small></h2>
    <ul>
      <li v-for="task in tasks" :key="task.id" :class="{ done: task.isDone }">
        <span @click="task.isDone = !task.isDone">{{ task.label }}</span>
      </li>
    </ul>
    <form @submit.prevent="add">
      <input v-model.trim="draft" placeholder="New task">
      <button :disabled="!draft">Add</button>
    </form>
    ${children.map(tagOf).join('\n    ')}
  </section>
</template>

<style scoped>
.panel { margin: 4px; padding: ${index % 8}px; border: 1px solid #ccc; }
.panel.busy > h2 { color: #b00; }
h2 small { font-weight: normal; text-transform: uppercase; }
li.done span, li:hover { text-decoration: line-through; }
@media (max-width: 600px) { form { display: grid; gap: 4px; } }
</style>
`

const MAIN = `import { createApp } from 'vue'
import App from './Panel0.vue'
createApp(App, { title: 'All' }).mount('#app')
window.finish()
`

export function sourceFiles(count) {
  const components = Array.from({ length: count }, (_, index) =>
    [`/src/Panel${index}.vue`, component(index, childrenOf(index, count))])
  return { '/src/main.ts': MAIN, ...Object.fromEntries(components) }
}

// One minified module for each file, and one stylesheet for all.
export function precompiledFiles(sources) {
  const asModule = code =>
    transformSync(code.replaceAll(".vue'", ".js'"), { loader: 'ts', minify: true }).code
  const files = { '/built/main.js': asModule(MAIN), '/built/style.css': '' }
  const components = Object.entries(sources).filter(([path]) => path.endsWith('.vue'))
  components.forEach(([filename, text], at) => {
    const id = `data-v-${at}`
    const { descriptor } = parse(text, { filename })
    const options = { id, isProd: true, inlineTemplate: true, genDefaultAs: 'main' }
    const { content } = compileScript(descriptor, options)
    files[filename.replace('src', 'built').replace('.vue', '.js')] =
      asModule(`${content}\nmain.__scopeId = '${id}'\nexport default main`)
    const source = descriptor.styles[0].content
    files['/built/style.css'] += compileStyle({ source, filename, id, scoped: true }).code
  })
  return files
}
