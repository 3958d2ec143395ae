// Throughput on the corpus in a warm page.
import { importMap } from '../support/browser.js'
import { corpusBytes, templates } from './inputs.js'
import { throughput, timeRow } from './measure.js'
import { OFFICIAL_BROWSER_BUILD, withPages } from './pages.js'

// Runs in the page.
async function race(officialUrl) {
  const { compileAll, interleave, QUIET } = await import('/tests/bench/measure.js')
  const [ours, official] = await Promise.all([import('vuewasm'), import(officialUrl)])
  const templates = await (await fetch('/templates.json')).json()
  const options = { ...QUIET, hoistStatic: true }
  await ours.init()
  return interleave({
    ours: compileAll(ours.compile, templates, { ...options, dev: false }),
    official: compileAll(official.compile, templates, options),
  }, { seconds: 4, warmUpMs: 1000 })
}

export default async function* rows() {
  const routes = { '/': importMap(), '/templates.json': JSON.stringify(templates) }
  const times = await withPages({ routes }, async visit =>
    (await visit('/')).evaluate(race, OFFICIAL_BROWSER_BUILD))
  const show = throughput(corpusBytes)
  yield timeRow({ measure: 'Chromium, warm, hoistStatic', times, peer: 'official', show, goal: 6 })
}
