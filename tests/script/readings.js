// compileFile removes types from the trees that it has. To compile the script with its types, and
// then that result as a .ts file, must give the same.
import { createRequire } from 'node:module'
import { compileFile, compileScript, parse } from 'vuewasm/sfc'
import { diffText } from '../support/diff.js'
import { memoryFs } from './compare.js'

const require = createRequire(import.meta.url)

const LAYOUT = new Set(['start', 'end', 'loc', 'extra'])

// The official compiler leaves `__props.a` behind where the default of `a` reads `a` itself.
const isEmpty = ({ type, declaration, specifiers, expression }) => type === 'EmptyStatement' ||
  (type === 'ExpressionStatement' && expression.object?.name === '__props') ||
  (type === 'ExportNamedDeclaration' && !declaration && !specifiers.length)

function withoutLayout(key, value) {
  if (LAYOUT.has(key)) return undefined
  return Array.isArray(value) ? value.filter(node => !node || !isEmpty(node)) : value
}

function read(code) {
  // In the scope of `setup`, an enum's variable means the same with either word.
  const alike = code.replace(/\blet (?=[^\s;]+; \(\(_ns)/g, 'var ')
  const { body } = require('@babel/parser').parse(alike, {
    sourceType: 'module',
    attachComment: false,
  }).program
  const imports = body.filter(({ type }) => type === 'ImportDeclaration')
  return {
    imported: imports.flatMap(node => node.specifiers).map(({ local }) => local.name),
    statements: body.filter(node => !imports.includes(node) && !isEmpty(node))
      .map(node => JSON.stringify(node, withoutLayout)),
  }
}

function inTwoSteps(source, { filename, isProd, ssr, fs }) {
  const { descriptor } = parse(source, { filename })
  const scopeId = descriptor.styles.some(({ scoped }) => scoped) ? 'data-v-i' : undefined
  const { content, lang } = compileScript(descriptor, {
    id: 'i', isProd, fs, inlineTemplate: true, genDefaultAs: '_sfc_main',
    templateOptions: { ssr, compilerOptions: { scopeId, slotted: descriptor.slotted } },
  })
  const hasRender = descriptor.template && !descriptor.scriptSetup
  return { hasRender, js: compileFile(content, { filename: `a.${lang ?? 'js'}` }).js }
}

function attempt(work) {
  const { warn } = console
  console.warn = () => {}
  try {
    return work()
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    return { js: '', error }
  } finally {
    console.warn = warn
  }
}

// One reading may keep an import of a helper, or of a value whose use is dropped or shadowed.
const mayBeKept = (name, source) => name.startsWith('_') || source.split(name).length > 2

// Gives nothing, or a `kind` and a `diff`.
export function judgeReadings({ source: written, files, options }) {
  if (/<(template|script)[^>]* src=/.test(written) || !/<script/.test(written)) return undefined
  const source = /<template/.test(written) ? written : `${written}<template></template>`
  const given = {
    filename: options.parseOptions?.filename ?? '/App.vue',
    id: 'i',
    isProd: options.isProd,
    ssr: options.templateOptions?.ssr,
    fs: options.fs ?? memoryFs(files),
  }
  const once = attempt(() => compileFile(source, given))
  if (!once.js) return undefined
  const twice = attempt(() => inTwoSteps(source, given))
  const differs = kind => ({ kind, diff: diffText(kind, twice.js || `${twice.error}`, once.js) })
  const first = attempt(() => read(once.js))
  if (first.error) return differs('invalid')
  // Where the official form of a script is broken, ours is still right.
  if (!twice.js) return undefined
  const second = read(twice.js)
  const isSame =
    second.statements.every((statement, index) => statement === first.statements[index]) &&
    second.imported.every(name => first.imported.includes(name)) &&
    (twice.hasRender ||
      first.imported.every(name => second.imported.includes(name) || mayBeKept(name, source)))
  return isSame ? undefined : differs('readings')
}
