// Running a project: in the preview, as one HTML file, and as a folder for a file server.

import { zipSync } from 'fflate'
import { inlineScript, jsonScript } from '../analysis/standalone.js'
import { fetchAll, fetchText } from '../frames/assets.js'
import { saveFile, tryOut } from '../panes/download.js'
import { toBase64 } from '../state/link.js'
import { entryOf } from '../state/project.js'

/** @import { Job } from '../panes/preview.js' */
/** @import { ProjectCompilation } from './compilation.js' */

const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A Vue project, run by vuewasm</title>
<div id="app"></div>`

const ZIP_PAGE = `${HEAD}
<script type="importmap">{ "imports": { "vue": "./vendor/vue.js", "@/": "./src/" } }</script>
<script type="module" src="vendor/vuewasm.loader.js"></script>`

/** @param {boolean} isProd */
const runtimeFiles = isProd => ({
  vue: isProd ? 'vendor/vue.runtime.esm-browser.prod.js' : 'assets/vue.development.js',
  loader: 'vendor/vuewasm.loader.js',
  module: 'vendor/loader.wasm',
})

/**
 * @param {ProjectCompilation} compilation
 * @returns {Job & { request: { entry: string } }}
 */
export function projectJob({ project: { files, isProd }, problems }) {
  const entry = entryOf(files)
  const fault = problems.find(problem => problem.severity === 'error')
  if (fault) throw new Error(`Fix ${fault.file} first.`)
  if (!entry) throw new Error('Nothing runs without a .vue file, or a main.ts or main.js.')
  const request = { files, entry, isProd }
  return {
    script: 'assets/project-preview.js',
    assets: runtimeFiles(isProd),
    request,
    needsNewFrame: true,
    explain: String,
  }
}

/** @param {ProjectCompilation} compilation */
export async function downloadPage(compilation) {
  const job = projectJob(compilation)
  await tryOut(job)
  const assets = Object.entries(await fetchAll(runtimeFiles(true)))
    .map(([name, bytes]) => [name, toBase64(new Uint8Array(bytes))])
  const page = [
    HEAD,
    jsonScript('project', job.request),
    jsonScript('assets', Object.fromEntries(assets)),
    inlineScript(await fetchText('assets/project-page.js')),
  ]
  saveFile('project.html', new Blob([page.join('\n')], { type: 'text/html' }))
}

/**
 * The files as they are, mistakes and all, so that work can always be taken away.
 * @param {ProjectCompilation} compilation
 */
export async function downloadZip({ project: { files, isProd } }) {
  const entry = entryOf(files) ?? 'App.vue'
  const path = JSON.stringify(`./src/${entry}`).replaceAll('<', '\\u003c')
  const start = entry.endsWith('.vue')
    ? `import { createApp } from 'vue'\nimport App from ${path}\ncreateApp(App).mount('#app')`
    : `import ${path}`
  const texts = [
    ['index.html', `${ZIP_PAGE}\n<script type="vuewasm">\n${start}\n</script>\n`],
    ...Object.entries(files).map(([name, text]) => [`src/${name}`, text]),
  ]
  const { vue, loader, module } = await fetchAll(runtimeFiles(isProd))
  const zip = zipSync({
    ...Object.fromEntries(texts.map(([name, text]) => [name, new TextEncoder().encode(text)])),
    'vendor/vue.js': new Uint8Array(vue),
    'vendor/vuewasm.loader.js': new Uint8Array(loader),
    'vendor/loader.wasm': new Uint8Array(module),
  })
  saveFile('project.zip', new Blob([zip.slice()], { type: 'application/zip' }))
}
