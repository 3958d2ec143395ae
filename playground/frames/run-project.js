// Runs a project's files through the loader, with no server: for the preview and for the
// downloaded page.

/** @import { Files } from '../state/project.js' */

/** The files need an address, but none is ever fetched from it. */
const BASE = 'https://project.invalid/src/'

/** @param {BufferSource} code */
const toUrl = code => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))

/** @param {unknown} error */
export function describeError(error) {
  return String(error).replaceAll(BASE, '')
}

/**
 * Mounts the entry on `#app` if it is a component. A script does that itself.
 * @param {{ files: Files, entry: string }} project
 * @param {Record<'vue' | 'loader' | 'module', BufferSource>} assets
 * @param {(error: unknown) => void} onError hears what the root component's app throws
 */
export async function runProject({ files, entry }, assets, onError) {
  const imports = { vue: toUrl(assets.vue) }
  const importMap = { type: 'importmap', textContent: JSON.stringify({ imports }) }
  document.head.append(Object.assign(document.createElement('script'), importMap))
  const [vue, { init, createLoader }] = await Promise.all([
    import(imports.vue), import(toUrl(assets.loader)),
  ])
  await init(assets.module)
  const loader = createLoader({ base: BASE, files, imports: { '@/': BASE }, overlay: false })
  const { default: root } = await loader.load(`./${entry}`)
  if (!entry.endsWith('.vue')) return
  // Without Suspense, a root with top-level await would show nothing.
  const isAsync = /\b_?withAsyncContext\b/.test(`${root.setup}`)
  const app = vue.createApp(isAsync ? () => vue.h(vue.Suspense, () => vue.h(root)) : root)
  app.config.errorHandler = onError
  app.mount('#app')
}
