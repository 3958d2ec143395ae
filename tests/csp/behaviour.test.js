// Random apps on the interpreted builds, under their policies, beside Vue's full build.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { fuzzBehaviour } from '../behaviour/fuzzer.js'
import { INTERPRETED } from '../runtime/support.js'
import { launchBrowser } from '../support/browser.js'

const browser = await launchBrowser()
after(() => browser.close())

for (const [index, [name, policy]] of Object.entries(INTERPRETED).entries()) {
  test(`vuewasm.${name}.js`, async () => {
    const script = `/wasm/dist/vuewasm.${name}.js`
    const { compared, failure } =
      await fuzzBehaviour(browser, { seed: 17 + index, count: 30, script, policy })
    assert.ifError(failure)
    assert.ok(compared > 25)
  })
}
