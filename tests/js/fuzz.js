// Differential fuzzing of whole modules: trees against Babel, and JavaScript against esbuild.
// Usage: node tests/js/fuzz.js [count] [seed]
import { fileURLToPath } from 'node:url'
import { mutateCode } from '../fuzz/expressions.js'
import { createDice } from '../fuzz/random.js'
import { checkErasure, checkTrees, essenceOf } from './check.js'
import { randomModule } from './modules.js'
import { parseWithBabel } from './outline.js'
import { ask } from './support.js'

const AT_SIGN = 0x40

// esbuild drops code that can never run, and with it the imports that only this code uses. So here
// the modules that are imported must agree, but not the names.
function essenceWithoutSpecifiers(code) {
  const program = JSON.parse(essenceOf(code))
  for (const statement of program.body) {
    if (statement.type === 'ImportDeclaration') delete statement.specifiers
  }
  return JSON.stringify(program)
}

// Babel takes any keyword for a name after `declare`, and we take `static` and the like for the
// name of a type. TypeScript refuses both.
export function isAboutReservedWord({ source, lang, problem }) {
  const word = /^only we reject it: Unexpected token at `([a-z]+)`/.exec(problem)?.[1]
  if (word) return source.includes('declare') && !isValid(`var ${word}`)
  if (lang !== 'ts' || problem !== 'only Babel rejects it: UnexpectedReservedWord') return false
  return isValid(ask('erase', [{ source, lang }])[0].code ?? '(')
}

function programOf(source, lang) {
  try {
    return parseWithBabel({ source, lang }).program
  } catch {
    return undefined
  }
}

const isValid = source => Boolean(programOf(source, 'js'))

// Only an invalid module may be refused, or one with a decorator, at that decorator. Babel does not
// mind two default exports in TypeScript.
export function isRightlyRefused({ source, lang, problem, start }) {
  if (!/^(esbuild rejects|we refuse)/.test(problem)) return false
  const program = programOf(source, lang)
  if (!program) return true
  if (problem.startsWith('we refuse it: Decorators')) return Buffer.from(source)[start] === AT_SIGN
  const defaults = program.body.filter(({ type }) => type === 'ExportDefaultDeclaration')
  return problem.startsWith('esbuild rejects') && defaults.length > 1
}

// Gives the modules that differ. The second half of them are mutated, and mostly invalid.
export async function fuzzModules(count, seed) {
  const modules = Array.from({ length: count }, (_, index) => {
    const { random } = createDice(seed, index)
    const { source, lang } = randomModule(random)
    return { source: index < count / 2 ? source : mutateCode(random, source), lang }
  })
  const sound = modules.slice(0, count / 2).filter(({ lang }) => lang === 'ts')
  const erased = await checkErasure(sound, essenceWithoutSpecifiers)
  return [
    ...checkTrees(modules).filter(module => !isAboutReservedWord(module)),
    ...erased.filter(module => !isRightlyRefused(module)),
  ]
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [count = 24_000, seed = 21] = process.argv.slice(2).map(Number)
  const differences = await fuzzModules(count, seed)
  differences.sort((a, b) => a.source.length - b.source.length)
  for (const difference of differences.slice(0, 10)) console.log(difference)
  console.log(`${differences.length} of ${count} modules differ with the seed ${seed}.`)
  process.exitCode = differences.length ? 1 : 0
}
