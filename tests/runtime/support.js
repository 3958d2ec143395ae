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

const TRUSTED = "require-trusted-types-for 'script'; trusted-types vue vuewasm"

// The scripts that run no generated code, each with the policy that it is made for.
export const INTERPRETED = {
  csp: `script-src 'self' 'wasm-unsafe-eval'; ${TRUSTED}`,
  portable: `script-src 'self'; ${TRUSTED}`,
}

export const script = (source, attributes = '') => `<script src="${source}" ${attributes}></script>`

// The two script tags, or the one of Vue's full build.
export function tags(build = 'production', attributes = '') {
  const ours = INTERPRETED[build] ? `/wasm/dist/vuewasm.${build}.js` : GLOBAL
  return script(VUE[build] ?? VUE.production, attributes) +
    (build === 'full' ? '' : script(ours, attributes))
}

// The files that a site has to serve, under the given folder.
export function vendorRoutes(folder) {
  const paths = [
    VUE.production, '/node_modules/vue/dist/vue.runtime.esm-browser.prod.js',
    GLOBAL, '/wasm/dist/vuewasm.runtime.js', '/wasm/dist/runtime.wasm',
    '/wasm/dist/vuewasm.csp.js', '/wasm/dist/vuewasm.portable.js',
    '/wasm/dist/vuewasm.csp.runtime.js', '/wasm/dist/csp.wasm',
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

export const mountTag = `<script>${mount}</script>`

// A page with Vue and `mount`. Chromium logs each violation of a policy, so it is among `problems`.
export const openVue = (open, t, build, body = '') => open(t, {
  routes: {
    '/': `<!doctype html><body>${body}${tags(build)}${script('/mount.js')}`,
    '/mount.js': `${mount}`,
  },
  headers: INTERPRETED[build] && { 'content-security-policy': INTERPRETED[build] },
})
