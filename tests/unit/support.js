import { readFileSync } from 'node:fs'
import { startModuleNow } from '../../web/core/start.js'
import { compileUnit } from '../../web/core/unit.js'

const start = name => startModuleNow(readFileSync(new URL(import.meta.resolve(`vuewasm/${name}`))))

export const sfc = start('sfc.wasm')
export const loader = start('loader.wasm')

export const unitOf = (filename, text, options) => compileUnit(sfc, text, { filename, ...options })

const dataUrl = code => `data:text/javascript,${encodeURIComponent(code)}`

// Runs a unit's code. `modules` has the text of each module that it imports, but for Vue's.
export function run({ code, diagnostics }, modules = {}) {
  if (!code) throw new Error(diagnostics[0].reason)
  const urlOf = name => (name in modules ? dataUrl(modules[name]) : import.meta.resolve(name))
  return import(dataUrl(code.replace(/(from |import )["']([^"']+)["']/g,
    (_, word, name) => word + JSON.stringify(urlOf(name)))))
}
