import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../support/cache.js'

export const read = path => readFileSync(join(root, path))

export const VUE = {
  production: '/node_modules/vue/dist/vue.runtime.global.prod.js',
  development: '/node_modules/vue/dist/vue.runtime.global.js',
  full: '/node_modules/vue/dist/vue.global.prod.js',
}
export const GLOBAL = '/wasm/dist/vuewasm.global.js'

export const script = (source, attributes = '') => `<script src="${source}" ${attributes}></script>`

// The two script tags, or the one of Vue's full build.
export const tags = (build = 'production', attributes = '') =>
  script(VUE[build], attributes) + (build === 'full' ? '' : script(GLOBAL, attributes))

// The files that a site has to serve, under the given folder.
export function vendorRoutes(folder) {
  const paths = [
    VUE.production, '/node_modules/vue/dist/vue.runtime.esm-browser.prod.js',
    GLOBAL, '/wasm/dist/vuewasm.runtime.js', '/wasm/dist/runtime.wasm',
  ]
  return Object.fromEntries(paths.map(path => [folder + path.split('/').pop(), read(path)]))
}

// Runs in the page. Mounts a component in an element of its own.
function mount(component, compilerOptions) {
  const element = document.body.appendChild(document.createElement('div'))
  const app = window.Vue.createApp(component)
  Object.assign(app.config.compilerOptions, compilerOptions)
  return { vm: app.mount(element), element, html: element.innerHTML }
}

// A page with Vue and `mount`.
export const openVue = (open, t, build, body = '') => open(t, {
  routes: { '/': `<!doctype html><body>${body}${tags(build)}<script>${mount}</script>` },
})
