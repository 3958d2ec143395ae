// The same tests in both browsers.
import { describe, test } from 'node:test'
import cache from './cache.js'
import cases from './cases.js'
import createVue from './create-vue.js'
import errors from './errors.js'
import globs from './globs.js'
import hosts from './hosts.js'
import modules from './modules.js'
import policies from './policies.js'
import projects from './projects.js'
import settings from './settings.js'
import styles from './styles.js'
import { useSites } from './support.js'

const GROUPS = [
  modules, cases, projects, styles, settings, globs, cache, hosts, policies, errors, createVue,
]

for (const browser of ['Chromium', 'Firefox']) {
  describe(browser, () => {
    const visit = useSites(browser)
    const patientTest = (name, work) => test(name, { timeout: 120_000 }, work)
    for (const addTests of GROUPS) addTests(patientTest, visit)
  })
}
