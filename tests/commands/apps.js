// Compares the real applications after `vuewasm site` and `vuewasm build` with what Vite builds, at
// their own base and at another. Arguments choose among the applications, "site", "build", "own"
// and "moved". Screenshots go to build/apps/.
import { join } from 'node:path'
import { apps, installApp, viteBuild } from '../support/apps.js'
import { launchBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { runCommand, scratch, serveSite } from './support.js'
import { findDifferences, visit } from './visit.js'

const SUB_PATH = '/some/where/'

function chosen(all, nameOf = String) {
  const named = all.filter(each => process.argv.includes(nameOf(each)))
  return named.length ? named : all
}

async function visitAll(browser, app, folder, base, label) {
  const server = await serveSite(folder, { base })
  const results = []
  for (const [index, path] of app.visits.entries()) {
    const screenshot = join(root, `build/apps/${app.name}-${index}-${label}.png`)
    results.push(await visit(browser, server.url + path, app, screenshot))
  }
  server.close()
  return results
}

function report(title, result, expected) {
  const differences = findDifferences(result, expected)
  const verdict = [differences.length ? 'DIFFERS' : 'the same', ...differences].join('\n    ')
  console.log(`${title}: ${result.elements.length} elements, ${verdict}`)
  if (differences.length) process.exitCode = 1
}

async function compare(browser, app) {
  const { name, base: own = '/' } = app
  const expected = await visitAll(browser, app, viteBuild(app), own, 'vite')
  for (const command of chosen(['site', 'build'])) {
    for (const place of chosen(['own', 'moved'])) {
      const base = place === 'own' ? own : own === '/' ? SUB_PATH : '/'
      const folder = join(scratch, `${name}-${command}-${place}`)
      const flags = place === 'own' ? [] : ['--base', base]
      await runCommand(installApp(app), command, '--out-dir', folder, ...flags)
      const results = await visitAll(browser, app, folder, base, command)
      results.forEach((result, index) =>
        report(`${name} ${command} ${base}${app.visits[index]}`, result, expected[index]))
    }
  }
}

if (apps) {
  const browser = await launchBrowser()
  for (const app of chosen(apps, ({ name }) => name)) {
    await compare(browser, app).catch((error) => {
      console.log(`${app.name}: ${error.message}`)
      process.exitCode = 1
    })
  }
  await browser.close()
} else {
  console.log('Skipped the real applications: there is no ../shared.')
}
