import * as Vue from 'vue'
import type { CompilerOptions as Official } from '@vue/compiler-dom'
import { compileScript, parse as parseComponent } from 'vue/compiler-sfc'
import { compile, generateCodeFrame, init, parse } from 'vuewasm'
import type { CodegenResult, CompilerError, CompilerOptions } from 'vuewasm'
import 'vuewasm/global'
import { install as installInterpreter } from 'vuewasm/csp/runtime'
import { compile as registered } from 'vuewasm/register'
import { install } from 'vuewasm/runtime'
import { templates } from 'vuewasm/server'
import * as compiler from 'vuewasm/sfc'

await init()
await init(fetch('compiler.wasm'))
await init(new Uint8Array())

const errors: CompilerError[] = []
const options: CompilerOptions = {
  mode: 'module',
  delimiters: ['[[', ']]'],
  bindingMetadata: compileScript(parseComponent('').descriptor, { id: 'a' }).bindings,
  isCustomElement: tag => tag.includes('-'),
  onError: error => errors.push(error),
}
const { code, map, ast }: CodegenResult = compile('', options)
const texts: string[] = [code, ...map?.names ?? [], ...ast.helpers, parse('').loc.source]
texts.push(generateCodeFrame('', errors[0].loc?.start.offset))
compile('', { bindingMetadata: { a: 'props-aliased', __propsAliases: { a: 'b' } } })

const toFunction = await install(Vue, { wasm: new URL('a.wasm', import.meta.url), nonce: 'a' })
Vue.createApp({ render: toFunction('<p/>', { whitespace: 'preserve' }) })
VueWasm.install(Vue)('<p/>')
await installInterpreter(Vue, { wasm: 'csp.wasm', comments: true })
Vue.createSSRApp({ render: registered('<p/>') }).use(templates, { delimiters: ['[[', ']]'] })

declare const official: Official
compile('', official)
compile('', { nodeTransforms: [(node, context) => { if (node.tag === 'a') context.removeNode() }] })
await install(Vue, official)
registered('', official)

// The type of the option `compiler` of @vitejs/plugin-vue.
const standIn: typeof import('vue/compiler-sfc') = compiler
texts.push(standIn.version, compiler.parse('').descriptor.filename)

// @ts-expect-error not a descriptor
compiler.compileScript('', { id: 'a' })
// @ts-expect-error not a mode
compile('', { mode: 'esm' })
// @ts-expect-error not a binding type
compile('', { bindingMetadata: { a: 1 } })
// @ts-expect-error not a string
compile(1)
// @ts-expect-error not a number
code.toFixed()
// @ts-expect-error not Vue
install({})
// @ts-expect-error not Vue
VueWasm.install({})
