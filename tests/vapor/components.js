// Real components with `vapor` added, beside Vue 3.6's `compileScript` and `compileTemplate`.
import { existsSync, readFileSync, statSync } from 'node:fs'
import * as ours from 'vuewasm/sfc'
import { answer, compileCase, referenceFor } from '../script/compare.js'
import { components } from '../support/components.js'
import { diffText } from '../support/diff.js'
import { development } from '../support/reference.js'

export const MODES = {
  'development': {},
  'production, inline': { inlineTemplate: true, isProd: true, genDefaultAs: '_sfc_main' },
  'server, inline': { inlineTemplate: true, templateOptions: { ssr: true } },
}

const SETUP = /<script\b[^>]*?\ssetup\b/

export const withSetup = components.filter(({ source }) => SETUP.test(source))

// reka-ui's package lacks the configuration that says what `@/` stands for.
const isAliasing = path => path.endsWith('/reka-ui/tsconfig.json')
const ALIASES = JSON.stringify({ compilerOptions: { paths: { '@/*': ['./src/*'] } } })
const fs = {
  fileExists: path => isAliasing(path) || (existsSync(path) && statSync(path).isFile()),
  readFile: path => (isAliasing(path) ? ALIASES : readFileSync(path, 'utf8')),
}

export const withVapor = source => source.replace(SETUP, '$& vapor')

// The separate render function, as Vite asks for it.
function renderFunction(compiler, testCase) {
  const { source, options: { parseOptions } } = testCase
  const { descriptor } = compiler.parse(source, { ...parseOptions, sourceMap: false })
  const { template, vapor } = descriptor
  if (!template?.ast || template.lang) return ''
  const bindingMetadata = compileCase(compiler, testCase).bindings
  const { code, multiRoot } = compiler.compileTemplate({
    ...parseOptions, id: 'x', source: template.content, ast: template.ast, vapor, scoped: true,
    compilerOptions: { bindingMetadata, sourceMap: false },
  })
  return `${code}\n// multiRoot: ${multiRoot}`
}

function resultOf(compiler, testCase) {
  const { error, content, bindings, imports } = answer(compiler, testCase)
  if (error) return 'fails'
  const render = testCase.options.inlineTemplate ? '' : renderFunction(compiler, testCase)
  return [content, bindings, imports, render].join('\n')
}

// Undefined if we are identical.
export function compareComponent({ source, filename = 'A.vue' }, options) {
  const parseOptions = { filename }
  const testCase = { source, isVapor: true, options: { ...options, fs, parseOptions } }
  // The server's render function is not Vapor, and stays that of Vue 3.5. On the client, the
  // reference has to be told of `:slotted`.
  const templateOptions = options.templateOptions
    ? { ssr: true, compiler: development.ssr }
    : { slotted: ours.parse(source).descriptor.slotted }
  const theirs = { ...testCase, options: { ...testCase.options, templateOptions } }
  return diffText('code', resultOf(referenceFor(theirs), theirs), resultOf(ours, testCase))
}
