// Runs random apps on Vue's full build and on ours, and compares what happens.
import { serve } from '../support/browser.js'
import { makeApp, withTemplates } from './apps.js'
import { shrink } from './shrink.js'

const BATCH = 25
const SHRINKING_BATCH = 4
// The full build keeps every template that it has compiled.
const APPS_PER_PAGE = 5000

export const vueScript = (name, build) =>
  `/node_modules/vue/dist/${name}.global${build === 'production' ? '.prod' : ''}.js`

// A nonce makes us inject scripts, which takes several times as long as `eval`.
const html = (scripts, policy) => `<!doctype html><body>${[...scripts, '/tests/behaviour/run.js']
  .map(source => `<script ${policy ? 'nonce="fuzz"' : ''} src="${source}"></script>`).join('')}`

// Gives `run(apps)`, which resolves to their traces.
async function openRunner(context, url) {
  const page = await context.newPage()
  await page.goto(url)
  let used = 0
  return async function run(apps) {
    const { traces, isWhole } =
      JSON.parse(await page.evaluate(json => globalThis.runApps(json), JSON.stringify(apps)))
    if (!isWhole || (used += traces.length) > APPS_PER_PAGE) {
      await page.reload()
      used = 0
    }
    const rest = apps.slice(traces.length)
    return rest.length ? [...traces, ...await run(rest)] : traces
  }
}

function describe(app, expected, actual) {
  const [theirs, ours] = [expected, actual].map(trace => trace.split('\n'))
  const line = [...theirs, undefined].findIndex((text, index) => text !== ours[index])
  return [
    ...app.components.map(({ tag, kind, template }) => `${tag} (${kind}): ${template}`),
    `steps: ${app.steps.join('; ')}`,
    `after: ${theirs.slice(0, line).findLast(text => text.startsWith('step')) ?? 'mounting'}`,
    `full build: ${theirs[line]}`,
    `vuewasm:    ${ours[line]}`,
  ].join('\n')
}

// The full build reports a faulty template, which leaves nothing to compare.
const isValid = trace => !/^INVALID/m.test(trace)

// Tries `count` apps, and stops at the first difference. Resolves to `{ compared, failure }`: how
// many apps were alike, and a report on the smallest form of the one that was not.
//
// `build` is Vue's, and `script` is loaded after its runtime. Our page is served under `policy`,
// and then its scripts have the nonce "fuzz". `afterwards` is code that runs after `script`.
export async function fuzzBehaviour(browser, {
  seed, count, from = 0, build = 'production', script = '/wasm/dist/vuewasm.global.js', policy,
  afterwards = '', shrinks = true, onProgress,
}) {
  const server = await serve({
    routes: {
      '/full': html([vueScript('vue', build)]),
      '/ours': {
        body: html([vueScript('vue.runtime', build), script, '/afterwards.js'], policy),
        headers: policy && { 'content-security-policy': policy },
      },
      '/afterwards.js': afterwards,
    },
  })
  const context = await browser.newContext()
  try {
    const runners =
      await Promise.all(['/full', '/ours'].map(path => openRunner(context, server.url + path)))
    return await search(runners, { seed, from, count, shrinks, onProgress })
  } finally {
    await context.close()
    server.close()
  }
}

async function search(runners, { seed, from, count, shrinks, onProgress }) {
  async function compare(apps) {
    const written = apps.map(withTemplates)
    const [expected, actual] = await Promise.all(runners.map(run => run(written)))
    const at = expected.findIndex((trace, index) => isValid(trace) && trace !== actual[index])
    if (at < 0) return { alike: expected.filter(isValid).length }
    return { at, report: describe(written[at], expected[at], actual[at]) }
  }

  async function findFailing(apps) {
    for (let start = 0; start < apps.length; start += SHRINKING_BATCH) {
      const { at } = await compare(apps.slice(start, start + SHRINKING_BATCH))
      if (at !== undefined) return start + at
    }
    return -1
  }

  let compared = 0
  for (let start = from; start < from + count; start += BATCH) {
    const length = Math.min(BATCH, from + count - start)
    const apps = Array.from({ length }, (_, index) => makeApp(seed, start + index))
    const { alike, at, report } = await compare(apps)
    if (report) {
      const smallest = shrinks ? await compare([await shrink(apps[at], findFailing)]) : {}
      return { compared, failure: `Seed ${seed}, app ${start + at}:\n${smallest.report ?? report}` }
    }
    compared += alike
    onProgress?.(start + length - from, compared)
  }
  return { compared }
}
