// What the groups that run in Chromium share.
import { launchBrowser, serve, watchProblems } from '../support/browser.js'

// A page gets a precise clock only when it is isolated.
const headers = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
}

export const OFFICIAL_BROWSER_BUILD =
  '/node_modules/@vue/compiler-dom/dist/compiler-dom.esm-browser.prod.js'

const script = source => `<script src="${source}"></script>`
export const SCRIPT_TAGS = {
  'ours': script('/node_modules/vue/dist/vue.runtime.global.prod.js') +
    script('/wasm/dist/vuewasm.global.js'),
  'full build': script('/node_modules/vue/dist/vue.global.prod.js'),
}

// Calls `use(visit)`, where `visit(path)` gives a page with empty caches. A page that reports a
// problem has not done the work that we time, so that ends the benchmark.
export async function withPages(site, use) {
  const [browser, server] = await Promise.all([launchBrowser(), serve({ headers, ...site })])
  const problemLists = []
  try {
    const result = await use(async (path) => {
      const page = await browser.newPage()
      problemLists.push(watchProblems(page))
      await page.goto(server.url + path)
      return page
    })
    const [problem] = problemLists.flat()
    if (problem) throw new Error(`A page reported: ${problem}`)
    return result
  } finally {
    server.close()
    await browser.close()
  }
}
