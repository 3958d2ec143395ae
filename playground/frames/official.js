// Runs the official compiler, in a sandbox because it evaluates a template's constant expressions.

import { compile as compileDom } from '@vue/compiler-dom'
import { compile as compileSsr } from '@vue/compiler-ssr'
import { measure } from '../analysis/timing.js'
import { toCompilerOptions } from '../state/options.js'
import { answerRequests } from './channel.js'

/** @import { CompilerError, CompilerOptions } from '@vue/compiler-dom' */
/** @import { Settings } from '../state/options.js' */

/** @param {{ source: string, settings: Settings }} request */
function compileAndTime({ source, settings }) {
  const compile = settings.ssr ? compileSsr : compileDom
  const options = /** @type {CompilerOptions} */ (toCompilerOptions(settings))
  /** @type {object[]} */
  const problems = []
  /** @type {(severity: string) => (diagnostic: CompilerError) => void} */
  const collect = severity => ({ code, loc }) => {
    problems.push({ severity, code, range: loc && { from: loc.start.offset, to: loc.end.offset } })
  }
  const { preamble, code } = compile(source, {
    ...options, onError: collect('error'), onWarn: collect('warning'),
  })
  const time = measure(() => compile(source, { ...options, onError() {}, onWarn() {} }))
  return { code: preamble + code, problems, time }
}

answerRequests((request) => {
  try {
    return compileAndTime(request)
  } catch (error) {
    return { crash: String(error) }
  }
})
