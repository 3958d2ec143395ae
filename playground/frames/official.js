// Compares a template's code with the official compiler's, in a sandbox because that one evaluates
// constant expressions.

import { compile as compileDom } from '@vue/compiler-dom'
import { compile as compileSsr } from '@vue/compiler-ssr'
import { compile as compileOurs, init } from 'vuewasm'
import { toCompilerOptions } from '../state/options.js'
import { answerRequests } from './channel.js'
import { judge } from './verdict.js'

/** @import { CompilerError } from '@vue/compiler-dom' */
/** @import { Settings } from '../state/options.js' */
/** @import { Contender } from './verdict.js' */

/**
 * @param {(source: string, options: any) => { preamble: string, code: string }} compile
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

answerRequests(async ({ source, settings, assets }) => {
  if (assets) await init(assets.module)
  const official = contender(settings.ssr ? compileSsr : compileDom, source, settings)
  return judge(contender(compileOurs, source, settings), official)
})
