// Faults that users of the full build have reported.
/* global Vue */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { fieldReports } from '../support/cases.js'
import { read, tags } from './support.js'

const open = useBrowser()

// In the order of the reports: the HTML, and the codes of the errors.
const EXPECTED = [
  ['<p title="&lt;em&gt;y">t</p>'],
  ['<p title="k">z</p>'],
  ['<em>8</em>'],
  ['<svg><circle class="dot" r="2"></circle></svg>'],
  ['<h2>kept</h2><p>orphan</p>', [30]],
  ['<p>row</p>', [46]],
  ['<p>20</p>'],
  ['<p>6</p>'],
  ['fallback'], // A limit of HTML, which the docs explain.
  ['<pre>one\ntwo</pre><textarea>a\nb</textarea><p title="c\nd"></p>'],
  ['<p>[0][0] ]] {{ server }}</p>', [46]],
  ['<p>9</p>'],
]

// Runs in the page.
function mountReport({ template, options: { inDom, delimiters } }) {
  const codes = []
  const app = Vue.createApp(inDom ? {} : { template })
  app.component('info-box', { template: '<slot name="emptyState">fallback</slot>' })
  Object.assign(app.config.compilerOptions, { delimiters, onError: ({ code }) => codes.push(code) })
  app.mount('#app')
  window.result = [document.querySelector('#app').innerHTML, codes]
}

test('each report has an expectation', () => assert.equal(fieldReports.length, EXPECTED.length))

for (const [index, report] of fieldReports.entries()) {
  test(report.about, async (t) => {
    const { inDom, csp } = report.options
    const pageFor = build => `<!doctype html><div id="app">${inDom ? report.template : ''}</div>
      ${tags(build, 'nonce="abc"')}<script nonce="abc">
      (${mountReport})(${JSON.stringify(report).replaceAll('<', '\\u003c')})</script>`
    const { page, problems, url } = await open(t, {
      routes: { '/': pageFor('production'), '/development': pageFor('development') },
      headers: csp && { 'content-security-policy': csp },
    })
    const [html, codes = []] = EXPECTED[index]
    assert.deepEqual(await page.evaluate(() => window.result), [html, codes])
    assert.deepEqual(problems, [])
    await page.goto(`${url}/development`)
    assert.deepEqual(await page.evaluate(() => window.result), [html, codes])
    assert.equal(problems.length, report.template.includes('<style>') ? 1 : 0)
  })
}

test('the docs explain the two limits', () => {
  assert.match(`${read('docs/no-build.md')}`, /#emptyState[^]*first closing delimiter/)
})
