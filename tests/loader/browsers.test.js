// The same tests in both browsers.
import { describe, test } from 'node:test'
import createVue from './create-vue.js'
import errors from './errors.js'
import hosts from './hosts.js'
import modules from './modules.js'
import policies from './policies.js'
import projects from './projects.js'
import { useSites } from './support.js'

for (const browser of ['Chromium', 'Firefox']) {
  describe(browser, () => {
    const visit = useSites(browser)
    const patientTest = (name, work) => test(name, { timeout: 120_000 }, work)
    for (const addTests of [modules, projects, hosts, policies, errors, createVue]) {
      addTests(patientTest, visit)
    }
  })
}
