// Compares a template's code with the official compiler's, in a sandbox because that one evaluates
// constant expressions.

import { compile as compileOurs, init } from 'vuewasm'
import { toCompilerOptions } from '../state/options.js'
import { answerRequests } from './channel.js'
import { judge } from './verdict.js'

/** @import { CompilerError } from '@vue/compiler-dom' */
/** @import { Settings } from '../state/options.js' */
/** @import { Contender } from './verdict.js' */
/** @typedef {(source: string, options: any) => { preamble: string, code: string }} Compile */

/**
 * @param {Compile} compile
 * @param {string} source
 * @param {Settings} settings
 * @returns {Contender}
 */
function contender(compile, source, settings) {
  const options = { ...toCompilerOptions(settings), onError() {}, onWarn() {} }
  return {
    run: () => compile(source, options),
    transcribe(overrides) {
      let problems = ''
      /** @type {(severity: string) => (diagnostic: CompilerError) => void} */
      const collect = severity => ({ code, loc }) => {
        // The wording of messages is each compiler's own.
        const place = loc ? ` at offsets ${loc.start.offset} to ${loc.end.offset}` : ''
        problems += `// ${severity} ${code ?? ''}${place}\n`
      }
      const { preamble, code } = compile(source, {
        ...options, ...overrides, onError: collect('error'), onWarn: collect('warning'),
      })
      return `${preamble}${code}\n${problems}`
    },
  }
}

/**
 * @param {string} version of the official compiler
 * @param {Compile} compile
 */
export function compareTemplates(version, compile) {
  answerRequests(async ({ source, settings, assets }) => {
    if (assets) await init(assets.module)
    const [ours, official] = [compileOurs, compile].map(each => contender(each, source, settings))
    return { ...judge(ours, official), version }
  })
}
