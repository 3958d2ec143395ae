import { compile, init } from './node_modules/vuewasm/web/index.js'

await init()
postMessage(compile('<p>{{ a }}</p>').code)
