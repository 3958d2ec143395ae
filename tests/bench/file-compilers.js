// Each loads a compiler, and gives a function from a .vue file to its code for production.
import { loadVize } from './vize.js'

export async function ours() {
  const { compileFile } = await import('vuewasm/sfc')
  return ({ source, filename }) => compileFile(source, { filename, isProd: true, onWarn() {} })
}

export async function official() {
  process.env.NODE_ENV = 'production'
  const { createRequire } = await import('node:module')
  const require = createRequire(import.meta.url)
  const sfc = require('@vue/compiler-sfc')
  const { transform } = require('sucrase')
  sfc.registerTS(() => require('typescript'))
  return ({ source, filename }) => {
    sfc.parseCache.clear()
    const { descriptor } = sfc.parse(source, { filename, sourceMap: false })
    const common = { id: 'x', filename, isProd: true }
    const { content, lang } = sfc.compileScript(descriptor, {
      ...common,
      inlineTemplate: true,
      sourceMap: false,
      templateOptions: { compilerOptions: { sourceMap: false } },
    })
    const stripping = { transforms: ['typescript'], disableESTransforms: true }
    const css = descriptor.styles.map(({ content: source, scoped }) =>
      sfc.compileStyle({ ...common, source, scoped }).code)
    return { js: lang === 'ts' ? transform(content, stripping).code : content, css: css.join('\n') }
  }
}

export function vize() {
  const addon = loadVize()
  return addon && (({ source, filename }) => ({ js: addon.compileSfc(source, { filename }).code }))
}

// Reads the output, as a user would.
export function compileAll(compile, files) {
  for (const file of files) {
    const { js } = compile(file)
    js.charCodeAt(js.length >> 1)
  }
}
