import { init } from 'vuewasm'
import { App } from './app.js'
import { byId, messageOf } from './panes/dom.js'
import { connectTheme } from './panes/theme.js'

connectTheme()
try {
  await init(new URL('compiler.wasm', import.meta.url))
  document.body.dataset.phase = 'ready'
  new App().start()
} catch (error) {
  byId('failure-cause').textContent = messageOf(error)
  document.body.dataset.phase = 'failed'
}
