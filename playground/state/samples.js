// The menu of examples. Each shows one thing that the compiler does.

import { PROJECT_SAMPLES } from './project-samples.js'
import { DEFAULTS } from './state.js'

/** @import { Work } from './project.js' */
/** @import { State } from './state.js' */

/**
 * @param {string} title
 * @param {Partial<State>} fields
 * @param {object} data
 * @returns {{ title: string, state: State }}
 */
function sample(title, fields, data) {
  return { title, state: { ...DEFAULTS, ...fields, data: JSON.stringify(data, null, 2) } }
}

const HELLO = `<div class="app">
  <hello v-if="flag"></hello>
  <div v-else>
    <p>hello {{ msg + test }}</p>
    <p>static</p>
    <p>static</p>
  </div>
</div>`
const HELLO_DATA = { flag: false, msg: 'world', test: '!' }

const PATCH_FLAGS = `<section>
  <h3>{{ title }}</h3>
  <p :class="{ done }">Only my class changes.</p>
  <p :style="{ color }">Only my style changes.</p>
  <a :title="title">Only my title changes.</a>
  <p v-bind="extra">Anything may change.</p>
</section>`

const TODO = `<form @submit.prevent="todos.push({ text })">
  <input v-model.trim="text" aria-label="New task">
  <button :disabled="!text">Add</button>
</form>
<ul>
  <li v-for="(todo, index) in todos" :key="index">
    <label>
      <input type="checkbox" v-model="todo.done">
      {{ todo.text }}
    </label>
  </li>
</ul>
<p>{{ todos.filter(t => !t.done).length }} left</p>`

const SLOTS = `<UserCard :name="user">
  <template #header="{ name }">
    <h3>{{ name }}</h3>
  </template>
  <p>Wrote the first program.</p>
  <template v-if="online" #footer>Online now</template>
</UserCard>`

const CACHING = `<button @click="count++">Clicked {{ count }} times</button>
<p v-once>It began at {{ count }}.</p>
<p v-memo="[count >= 3]">At the last change of mind: {{ count }}</p>`

const STATIC = `<nav>
  <b>{{ site }}</b>
  <ul>
    <li class="item">Five elements</li>
    <li class="item">with attributes</li>
    <li class="item">in a row</li>
    <li class="item">become one</li>
    <li class="item">string of HTML</li>
  </ul>
</nav>`

const SETUP = `<h3>{{ title }}</h3>
<button @click="count += step">{{ count }}</button>
<input v-model="query" aria-label="Search">`
const SETUP_BINDINGS = {
  title: 'props', count: 'setup-ref', step: 'setup-const', query: 'setup-let',
}

const SERVER = `<article :class="{ featured }">
  <h3>{{ title }}</h3>
  <p v-for="line in lines" :key="line">{{ line }}</p>
  <LikeButton v-show="featured">Like</LikeButton>
</article>`

const VAPOR = `<button @click="count++">Add a star</button>
<input v-model="name" aria-label="Name">
<p v-if="name">
  {{ name }} <b v-for="star in count" :key="star">★</b>
</p>`

const IN_DOM = `<table>
  <tr><td>[[ user ]]</td></tr>
  <user-row></user-row>
</table>
<UserBadge :userName="user" />
<p>Am I inside the badge?</p>`

const MISTAKES = `<p v-else>No v-if comes before me.</p>
<p :title="user.">A broken expression.</p>
<input v-model="first + last">
<div>{{ first }}<div>`

export const SAMPLES = [
  sample('Hello', { template: HELLO, hoistStatic: true }, HELLO_DATA),
  sample('Hello, for Vue 3.0', { template: HELLO, hoistStatic: true, target: '3.0' }, HELLO_DATA),
  sample('Patch flags', { template: PATCH_FLAGS }, {
    title: 'Hover a flag in the code', done: true, color: 'chocolate', extra: { id: 'extra' },
  }),
  sample('Lists and forms', { template: TODO }, {
    text: '', todos: [{ text: 'Parse', done: true }, { text: 'Transform' }, { text: 'Generate' }],
  }),
  sample('Components and slots', { template: SLOTS }, { user: 'Ada Lovelace', online: true }),
  sample('Caching', { template: CACHING, cacheHandlers: true }, { count: 0 }),
  sample('Static content', { template: STATIC, hoistStatic: true }, { site: 'Only I can change' }),
  sample('Script setup bindings', {
    template: SETUP, inline: true, bindings: JSON.stringify(SETUP_BINDINGS, null, 1),
  }, { title: 'Counter', count: 0, step: 2, query: '' }),
  sample('Server rendering', { template: SERVER, ssr: true }, {
    featured: true, title: 'Strings, not vnodes', lines: ['One', 'Two'],
  }),
  sample('Vapor', { template: VAPOR, vapor: true }, { count: 1, name: 'Ada' }),
  sample('Markup in a page', { template: IN_DOM, inDom: true, delimiters: '[[ ]]' }, {
    user: 'Ada',
  }),
  sample('Mistakes', { template: MISTAKES }, { user: {}, first: 'Ada', last: 'Lovelace' }),
]

/** @param {Work} work */
export function findSample(work) {
  const json = JSON.stringify(work)
  return [...SAMPLES, ...PROJECT_SAMPLES].find(sample => JSON.stringify(sample.state) === json)
}
