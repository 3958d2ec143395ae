import * as Vue from 'vue'
import { compile, init } from 'vuewasm'
import { install } from 'vuewasm/runtime'

Promise.all([init(), install(Vue)]).then(() => {
  const { code } = compile('<p>{{ a }}</p>')
  Vue.createApp({ data: () => ({ code }), template: '<pre>{{ code }}</pre>' }).mount('#app')
})
