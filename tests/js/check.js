// Compares our trees with Babel's, and our JavaScript with esbuild's. Each check gives the scripts
// that differ, with a `problem`.
import { transform } from 'esbuild'
import ts from 'typescript'
import { babelOutline, diffOutlines, ourOutline, parseWithBabel } from './outline.js'
import { ask } from './support.js'

function treeProblem(script, ours) {
  let file
  try {
    file = parseWithBabel(script)
  } catch (error) {
    return ours.error ? null : `only Babel rejects it: ${error.reasonCode ?? error.message}`
  }
  if (ours.error) return `only we reject it: ${ours.error} (${ours.start})`
  return diffOutlines(ourOutline(ours), babelOutline(file, script.source))
}

const withProblems = (scripts, problems) => scripts
  .map((script, index) => ({ ...script, problem: problems[index] }))
  .filter(({ problem }) => problem)

export const checkTrees = scripts =>
  withProblems(scripts, ask('tree', scripts).map((ours, at) => treeProblem(scripts[at], ours)))

// `export {}` makes it a module for esbuild, even if it has no imports left.
const runEsbuild = (code, options) =>
  transform(`${code}\nexport {}`, { logLevel: 'silent', ...options })
    .then(result => result.code, () => null)

// For what Babel accepts and esbuild does not, or prints wrongly.
const runTypeScript = code => ts.transpileModule(`${code}\nexport {}`, {
  compilerOptions: { target: 'esnext', module: 'esnext', isolatedModules: true },
}).outputText

const reprint = async code =>
  (await runEsbuild(code, { minifyWhitespace: true, legalComments: 'none' }))
    ?.replaceAll('export{};', '').trim()

// What is left of code without its empty statements, lone strings and needless parentheses.
export function essenceOf(code) {
  const matters = node =>
    node?.type !== 'EmptyStatement' && node?.expression?.type !== 'StringLiteral'
  return JSON.stringify(parseWithBabel({ source: code, lang: 'js' }).program, (key, value) => {
    if (['start', 'end', 'loc', 'extra', 'directives'].includes(key)) return undefined
    return Array.isArray(value) ? value.filter(matters) : value
  })
}

// For these the two write different code, so they are tested by running them.
const HAS_OWN_FORM =
  /\b(enum|namespace|module)\s+[\w$]|constructor\s*\([^{]*\b(private|protected|public|readonly)\b/

async function problemBesideTypeScript(source, code, simplify) {
  const texts = [runTypeScript(source), `${code}\nexport {}`]
  const essences = texts.map((text) => {
    try {
      return simplify(text)
    } catch {
      return undefined
    }
  })
  if (essences[0] === undefined) return 'esbuild rejects it'
  const [theirs, ours] = await Promise.all(texts.map(reprint))
  const isSame = essences[0] === essences[1] || (theirs !== undefined && ours === theirs)
  return isSame || (essences[1] && HAS_OWN_FORM.test(source)) ? null : `TypeScript has\n${texts[0]}`
}

const countLines = text => text.split('\n').length

async function erasureProblem({ source }, { code, error }, simplify) {
  if (error) return `we refuse it: ${error}`
  if (countLines(code) !== countLines(source)) return 'the lines have moved'
  const erased = await runEsbuild(source, { loader: 'ts' })
  const [theirs, ours] = await Promise.all([erased ?? '(', code].map(reprint))
  if (theirs === undefined) return problemBesideTypeScript(source, code, simplify)
  if (ours === undefined) return `our JavaScript is invalid: ${code}`
  const isSame = ours === theirs || HAS_OWN_FORM.test(source) || simplify(ours) === simplify(theirs)
  return isSame ? null : `we have\n${ours}\nfor\n${theirs}`
}

export async function checkErasure(scripts, simplify = code => code) {
  const answers = ask('erase', scripts)
  const problems = scripts.map((script, index) => erasureProblem(script, answers[index], simplify))
  const placed = scripts.map((script, index) => ({ ...script, start: answers[index].start }))
  return withProblems(placed, await Promise.all(problems))
}
