// What a page downloads, gzipped.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../support/cache.js'
import { BUDGETS, gzippedSize } from '../support/sizes.js'
import { bundle, bundleAll } from './bundle.js'
import { figure, verdict } from './measure.js'

const sizeOf = path => gzippedSize(readFileSync(join(root, path)))
const kilobytes = bytes => `${figure(bytes / 1000)} KB`

const row = (name, size, goal, peer) => ({
  measure: `${name}, gzipped`,
  ours: kilobytes(size),
  peer: peer && `${peer.name} ${kilobytes(peer.size)}`,
  ratio: peer && `${figure(size / peer.size)}× the size`,
  goal: goal && verdict(`${goal / 1000} KB`, size <= goal),
})

const fileRow = (name, peer) => row(name, sizeOf(`wasm/dist/${name}`), BUDGETS[name], peer)

export default function* rows() {
  const share = {
    name: 'compiler in Vue',
    size: sizeOf('node_modules/vue/dist/vue.global.prod.js') -
      sizeOf('node_modules/vue/dist/vue.runtime.global.prod.js'),
  }
  const sfc = {
    name: 'compiler-sfc',
    size: sizeOf('node_modules/@vue/compiler-sfc/dist/compiler-sfc.esm-browser.js'),
  }
  yield fileRow('runtime.wasm', share)
  yield fileRow('compiler.wasm', sfc)
  const glue = bundle('init, compile', 'vuewasm')
  yield row('init and compile, minified', gzippedSize(glue))
  const calls = { createCompiler: 'bridge', loadModule: 'load', decodeEntityInDocument: 'entities' }
  const bare =
    bundleAll(Object.entries(calls).map(([name, file]) => [name, `./web/core/${file}.js`]))
  yield row('glue that loads and calls the module', gzippedSize(bare))
  const adapter = bundle('install', 'vuewasm/runtime')
  yield row('the same with the adapter for Vue', gzippedSize(adapter))
  yield fileRow('vuewasm.global.js', share)
  yield fileRow('vuewasm.csp.js')
  yield fileRow('vuewasm.portable.js')
  yield fileRow('vuewasm.js')
  yield fileRow('sfc.wasm', sfc)
  const loader = sizeOf('wasm/dist/vuewasm.loader.js') + sizeOf('wasm/dist/loader.wasm')
  yield row('vuewasm.loader.js and loader.wasm', loader, 130_000, {
    name: 'vue3-sfc-loader',
    size: sizeOf('node_modules/vue3-sfc-loader/dist/vue3-sfc-loader.js'),
  })
}
