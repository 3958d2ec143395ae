// Makes an app of a compiled template, for the preview and for the downloaded page.

import { showError } from './show-error.js'

/** @typedef {typeof import('./helpers.js')} Vue */

const STYLE = `
:root { color-scheme: light dark; font: 14px/1.5 Inter, system-ui, sans-serif }
body { margin: 12px 16px }
h1, h2, h3, p, ul { margin-block: 0.5em }
button, input { font: inherit }
[data-stand-in] { margin: 6px 0; padding: 4px 10px; border: 1px dashed #888; border-radius: 6px }
[data-stand-in]::before {
  content: "<" attr(data-stand-in) ">"; display: block; font: 12px/1.8 monospace; opacity: 0.75
}`

document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }))

/**
 * A template comes without its components, so each is drawn as a labelled box around its slots.
 * The slots receive the props that the component was given, as written and in camelCase.
 * @param {Vue} vue
 * @param {string} name
 */
function standIn({ camelize, defineComponent, h }, name) {
  return defineComponent({
    name,
    render() {
      const camelized = Object.entries(this.$attrs).map(([key, value]) => [camelize(key), value])
      const props = { ...this.$attrs, ...Object.fromEntries(camelized) }
      const content = Object.values(this.$slots).map(slot => slot?.(props))
      return h('div', { 'data-stand-in': name }, content)
    },
  })
}

/**
 * Vapor's code runs once, as `setup` does. The stand-ins are made of vnodes, and join it through
 * Vue's own plugin.
 * @param {any} vue with Vapor
 * @param {(helpers: object) => Function} createRender
 * @param {(name: string) => object} resolveComponent
 * @param {object} data
 * @returns {import('vue').App}
 */
function createVaporApp(vue, createRender, resolveComponent, data) {
  /** @type {(name: string, ...others: unknown[]) => unknown} */
  const createAssetComponent = (name, props, slots, isRoot, isOnce) => {
    return vue.createComponent(resolveComponent(name), props, slots, isRoot, isOnce)
  }
  const render = createRender({ ...vue, resolveComponent, createAssetComponent })
  const root = vue.defineVaporComponent({ setup: () => render(vue.reactive(data)) })
  return vue.createVaporApp(root).use(vue.vaporInteropPlugin)
}

/**
 * @param {Vue} vue which has Vapor if, and only if, the code is Vapor's
 * @param {(vue: object) => Function} createRender the compiled code
 * @param {object} data
 */
export function createTemplateApp(vue, createRender, data) {
  const standIns = new Map()
  /** @param {string} name */
  const resolveComponent = (name) => {
    if (!standIns.has(name)) standIns.set(name, standIn(vue, name))
    return standIns.get(name)
  }
  const app = 'createVaporApp' in vue
    ? createVaporApp(vue, createRender, resolveComponent, data)
    : vue.createApp({ data: () => data, render: createRender({ ...vue, resolveComponent }) })
  app.config.errorHandler = (error) => {
    console.error(error)
    showError(error)
  }
  return app
}
