// Compares a component's script, bindings, template and styles with the official compiler's.

import * as official from '@vue/compiler-sfc'
import * as ours from 'vuewasm/sfc'
import { fileSystem, ROOT } from '../project/file-system.js'
import { answerRequests } from './channel.js'
import { failureOf, judge } from './verdict.js'

/** @import { Files } from '../state/project.js' */
/** @import { Contender } from './verdict.js' */
/** @typedef {typeof official} Compiler */

const id = 'data-v-7ba5bd90'

/**
 * The official compiler's build for browsers follows no alias, so both get relative paths.
 * @param {Files} files
 */
function withoutAlias(files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => {
    const top = '../'.repeat(name.split('/').length - 1) || './'
    return [name, text.replace(/(?<=\b(?:from|import)\s*\(?['"])@\//g, top)]
  }))
}

/**
 * @param {string} title
 * @param {() => { code: string, errors?: unknown[] }} compile
 */
function section(title, compile) {
  try {
    const { code, errors } = compile()
    if (!errors?.length) return `// ${title}\n${code}\n`
  } catch {
    // A mistake is thrown or listed, and the wording is each compiler's own.
  }
  return failureOf(title)
}

/**
 * @param {Compiler} compiler
 * @param {Files} files
 * @param {string} name
 * @param {{ hoistStatic: false }} [compilerOptions]
 */
function compileBlocks(compiler, files, name, compilerOptions) {
  const filename = ROOT + name
  const { descriptor, errors } = compiler.parse(files[name], { filename, sourceMap: false })
  const { script, scriptSetup, template, styles, slotted } = descriptor
  if (errors.length) return failureOf('file')
  const scoped = styles.some(style => style.scoped)
  const vapor = 'vapor' in descriptor && Boolean(descriptor.vapor)
  const templateOptions = { filename, id, scoped, slotted, compilerOptions, ...vapor && { vapor } }
  /** @type {official.BindingMetadata | undefined} */
  let bindingMetadata
  return [
    (script || scriptSetup) && section('script', () => {
      const { content, bindings } = compiler.compileScript(descriptor, {
        id, templateOptions, inlineTemplate: true, sourceMap: false, fs: fileSystem(files),
      })
      bindingMetadata = bindings
      return { code: `${content}\n// bindings\n${JSON.stringify(bindings, null, 2)}` }
    }),
    template && !scriptSetup && section('template', () => compiler.compileTemplate({
      ...templateOptions,
      source: template.content,
      compilerOptions: { ...compilerOptions, bindingMetadata },
    })),
    ...styles.map(({ content: source, scoped }) => {
      return section('style', () => compiler.compileStyle({ source, filename, id, scoped }))
    }),
  ].filter(Boolean).join('')
}

/**
 * @param {Compiler} compiler
 * @param {Files} files
 * @param {string} name
 * @returns {Contender}
 */
function contender(compiler, files, name) {
  /** @type {Contender['transcribe']} */
  const transcribe = (overrides) => {
    // What is cached would be out of date, and would take no time.
    for (const file of Object.keys(files)) compiler.invalidateTypeCache(ROOT + file)
    official.parseCache.clear()
    return compileBlocks(compiler, files, name, overrides)
  }
  return { transcribe, run: transcribe }
}

answerRequests(async ({ files, name, refusal, assets }) => {
  if (assets) await ours.init(assets.module)
  if (refusal) return { error: { message: refusal } }
  const compilers = /** @type {Compiler[]} */ (/** @type {unknown} */ ([ours, official]))
  const [first, second] = compilers.map(compiler => contender(compiler, withoutAlias(files), name))
  return { ...judge(first, second), version: official.version }
})
