// Runs a program on the engine and on the interpreter.
import { readFileSync } from 'node:fs'
import { createCompiler } from '../../web/core/bridge.js'
import { createInterpreter } from '../../web/interpreter/index.js'
import { bodyOf, observe } from './world.js'

const bytes = readFileSync(new URL('../../wasm/dist/csp.wasm', import.meta.url))
export const interpret = createInterpreter(createCompiler(new WebAssembly.Module(bytes), () => ''))

export function evaluate(body) {
  try {
    return Function('Vue', body)
  } catch (error) {
    return error
  }
}

// The two traces: the engine's, then ours.
export async function traces(program) {
  const body = bodyOf(program)
  const turns = /async|fails|later/.test(program) ? 30 : 0
  const traceOf = made => (typeof made === 'function' ? observe(made, turns) : [made.name])
  return [await traceOf(evaluate(body)), await traceOf(interpret(body))]
}
