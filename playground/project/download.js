// A project to take away: as one HTML file, and as a folder for a file server.

import { zipSync } from 'fflate'
import { inlineScript, jsonScript } from '../analysis/standalone.js'
import { fetchAll, fetchText } from '../frames/assets.js'
import { saveFile, tryOut } from '../panes/download.js'
import { warn } from '../panes/notice.js'
import { toBase64 } from '../state/base64.js'
import { HOT_CHUNK, projectJob, runtimeOf } from './running.js'
import { bytesOf, settingsOf, startScript } from './site.js'

/** @import { Survey } from './survey.js' */

const WORKER_CHUNKS = ['vendor/vuewasm.loader.workers.js', 'vendor/vuewasm.loader.thread.js']
const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A Vue project, run by vuewasm</title>
<div id="app"></div>`

/** @param {Survey} survey */
export async function downloadPage(survey) {
  const job = projectJob(survey)
  await tryOut(job)
  const assets = Object.entries(await fetchAll(runtimeOf(survey, 'hash')))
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
 * @param {Survey} survey
 * @param {string} watchman the script that says why a page stays empty
 */
function zipPage(survey, watchman) {
  const { project: { files }, entry = 'App.vue', libraries } = survey
  const imports = Object.fromEntries(libraries.map(name => [name, `./vendor/${name}.js`]))
  const settings = JSON.stringify(settingsOf(Object.keys(files)))
    .replace(/[&']/g, character => `&#${character.charCodeAt(0)};`)
  return `${HEAD}
${inlineScript(watchman)}
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module" src="vendor/vuewasm.loader.js" data-settings='${settings}'></script>
<script type="vuewasm">
${startScript(entry, survey)}</script>
`
}

/**
 * The site's own files, by their paths in the zip.
 * @param {Survey} survey
 */
function vendorOf(survey) {
  const { loader, module, ...libraries } = runtimeOf(survey, 'hash')
  const ours = [loader, module, ...WORKER_CHUNKS, ...survey.project.isProd ? [] : [HOT_CHUNK]]
  return Object.fromEntries([
    ...ours.map(path => [path, path]),
    ...Object.entries(libraries).map(([name, path]) => [`vendor/${name}.js`, path]),
  ])
}

/**
 * The files as they are, mistakes and all, so that work can always be taken away.
 * @param {Survey} survey
 */
export async function downloadZip(survey) {
  const { files } = survey.project
  const vendor = Object.entries(await fetchAll(vendorOf(survey)))
  const page = zipPage(survey, await fetchText('assets/zip-page.js'))
  const entries = [
    ...settingsOf(Object.keys(files)).public.map((name) => {
      return [name, bytesOf(name, files[`public/${name}`])]
    }),
    ['index.html', new TextEncoder().encode(page)],
    ...Object.entries(files).map(([name, content]) => [`src/${name}`, bytesOf(name, content)]),
    ...vendor.map(([path, bytes]) => [path, new Uint8Array(bytes)]),
  ]
  const zip = zipSync(Object.fromEntries(entries))
  saveFile('project.zip', new Blob([zip.slice()], { type: 'application/zip' }))
  if (survey.obstacle) warn(`The zip was made, but will not run until ${survey.obstacle} is fixed.`)
}
