// A project as a site. The list of problems, the preview and both downloads all start from this.

import { pathIn, urlIn } from '../../web/graph/urls.js'
import { fromBase64 } from '../state/base64.js'
import { isBinary } from '../state/file-names.js'

/** The site needs an address, but nothing is ever fetched from it. */
export const ROOT = 'https://project.invalid/'
export const SOURCES = `${ROOT}src/`
export const LIBRARIES = ['vue', 'vue-router', 'pinia']
export const NO_WORKERS = 'A worker runs in the zip, but not in the preview or a downloaded page.'
export const ALIAS = { '@/': './src/' }

/** @param {string} name of a file */
export const urlOf = name => urlIn(name, SOURCES)

/**
 * @param {string} url
 * @returns {string} the name that a file there would have, or '' if none could be there
 */
export const nameOf = url => url.startsWith(SOURCES) ? pathIn(url, SOURCES) : ''

/** @param {string} text with addresses in it */
export const withShortNames = text => text.replaceAll(SOURCES, '').replaceAll(ROOT, '/')

/**
 * @param {string} name
 * @param {string} content as a project holds it
 */
export const bytesOf = (name, content) => {
  return isBinary(name) ? fromBase64(content) : new TextEncoder().encode(content)
}

/** @param {string[]} names of a project's files */
export function settingsOf(names) {
  return {
    alias: ALIAS,
    files: names.map(name => `src/${name}`),
    public: names.flatMap(name => /^public\/(.*)/.exec(name)?.[1] ?? []),
    publicUrl: 'src/public/',
  }
}

/**
 * The module that a page runs first. A script mounts its own app; a component gets one.
 * @param {string} entry
 * @param {{ isAsync: boolean, hasVapor: boolean, isVaporRoot: boolean }} needs
 */
export function startScript(entry, { isAsync, hasVapor, isVaporRoot }) {
  const path = JSON.stringify(`./src/${entry}`).replaceAll('<', '\\u003c')
  if (!entry.endsWith('.vue')) return `import ${path}\n`
  // Without Suspense, a root with top-level await would show nothing.
  const root = isAsync ? '() => Vue.h(Vue.Suspense, () => Vue.h(Root))' : 'Root'
  const create = isVaporRoot && !isAsync ? 'createVaporApp' : 'createApp'
  return `import * as Vue from 'vue'
import Root from ${path}

const app = Vue.${create}(${root})${hasVapor ? '.use(Vue.vaporInteropPlugin)' : ''}
app.config.errorHandler = error => reportError(error)
app.mount('#app')
`
}
