// Workers and hot updates in both browsers, and a sample of what campaign.js compares.
import { describe, test } from 'node:test'
import edits from './edits.js'
import graphs from './graphs.js'
import hot from './hot.js'
import { useSites } from './support.js'
import test262 from './test262.js'
import workers from './workers.js'

const TESTS = { Chromium: [workers, hot, edits, graphs, test262], Firefox: [workers, hot, edits] }

for (const [browser, groups] of Object.entries(TESTS)) {
  describe(browser, () => {
    const visit = useSites(browser)
    const patientTest = (name, work) => test(name, { timeout: 120_000 }, work)
    for (const addTests of groups) addTests(patientTest, visit)
  })
}
