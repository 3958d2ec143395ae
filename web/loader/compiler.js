// Starts loader.wasm, and makes the requests that its files need.
import * as C from '../generated/convention.js'
import { toError } from '../core/diagnostic.js'
import { compileUnit } from '../core/unit.js'
import { createStarter } from '../core/start.js'
import { rethrowModuleError } from '../page/policy.js'
import { register } from '../page/register.js'
import { errorIn } from './errors.js'
import { withoutQuery } from './files.js'
import { evaluate } from './scripts.js'

/** @import { Compiler, Reply, Request } from '../core/bridge.js' */
/** @import { SourceFile } from './errors.js' */
/** @import { Definition } from './modules.js' */

/**
 * @typedef {{ id: string, isScoped: boolean, lang: string, src: string, content: string,
 *   css?: string }} StyleBlock
 * @typedef {{ lang: string, attribute: number[], content: number[] }} ForeignBlock
 * @typedef {Pick<Definition, 'imports' | 'forwards' | 'isTyped'> &
 *   Pick<Reply, 'code' | 'mappings'> &
 *   { styles: StyleBlock[], foreign?: ForeignBlock }} Compiled
 *   With no `code`, it waits for a foreign block's translation, or for files that it has asked for.
 * @typedef {(specifier: string, importer: string) => SourceFile | 'later' | undefined} FileReader
 *
 * @typedef {object} CompilerOptions
 * @property {boolean} [dev] by default, whether Vue is its development build
 * @property {(tag: string) => unknown} [isCustomElement] by default, whether the page defines it
 *
 * @typedef {ReturnType<typeof createTools>} Tools
 */

const starter = createStarter(() => new URL('../../wasm/dist/loader.wasm', import.meta.url),
  C.TASK_UNIT, 'vuewasm: vuewasm/loader needs loader.wasm, and this is another module.')

/** @param {import('../core/load.js').ModuleSource} [source] */
const start = source => starter.start(source).catch(rethrowModuleError)

/**
 * Says where loader.wasm is, if not beside this script. Call it before anything is loaded.
 * @param {import('../core/load.js').ModuleSource} [source]
 * @returns {Promise<void>}
 */
export async function init(source) {
  await start(source)
}

/**
 * The compiler tells a file's language by the end of its name.
 * @type {(url: string, language: string) => string}
 */
function filenameOf(url, language) {
  const name = withoutQuery(url)
  return name.endsWith(`.${language}`) ? name : `${name}.${language}`
}

/**
 * @param {Compiler} compiler
 * @param {boolean} isDev
 * @param {CompilerOptions} options
 */
function createTools(compiler, isDev, { isCustomElement = tag => customElements.get(tag) }) {
  const common = {
    [C.OPTION_FIRST_ERROR]: true,
    [C.OPTION_CUSTOM_ELEMENTS]: true,
    [C.OPTION_DEV]: isDev,
    [C.OPTION_COMMENTS]: isDev,
  }

  /** @type {(source: SourceFile, request: Request) => Reply} */
  function run(source, request) {
    let reply
    try {
      reply = /** @type {Reply} */ (compiler(source.text, { ...request, isCustomElement }))
    } catch (error) {
      throw errorIn(error, source)
    }
    for (const diagnostic of reply.diagnostics) {
      const { code, loc, file } = diagnostic
      const holder = file ? { url: file.path, text: file.text } : source
      const error = errorIn(diagnostic, holder, loc?.start.offset, loc?.end.offset)
      if (code) throw error
      if (isDev && (reply.code || reply.css)) console.warn(`[vuewasm] ${error.message}`)
    }
    return reply
  }

  return {
    /**
     * @type {(source: SourceFile, language: string, read: FileReader, isMapped?: boolean) =>
     *   Compiled}
     */
    compileModule(source, language, read, isMapped = isDev) {
      const filename = filenameOf(source.url, language)
      /** @type {import('../core/unit.js').UnitHost} */
      const host = {
        read({ specifier, importer }) {
          const file = read(specifier, importer)
          return typeof file === 'object' ? { ...file, url: withoutQuery(file.url) } : file
        },
        translate: ({ url, content }) => (url === filename ? 'later' : { code: content }),
      }
      let unit
      try {
        unit = compileUnit(compiler, source.text, {
          filename, host, dev: isDev, sourceMap: isMapped, linkable: true, firstError: true,
          compilerOptions: { isCustomElement },
        })
      } catch (error) {
        throw errorIn(error, source)
      }
      for (const diagnostic of unit.diagnostics) {
        const file = diagnostic.file === filename ? source.url : diagnostic.file
        const error = toError({ ...diagnostic, file })
        if (!diagnostic.isWarning) throw error
        if (isDev && unit.code) console.warn(`[vuewasm] ${error.message}`)
      }
      const styles = unit.styles.map(style => ({ ...style, id: unit.id }))
      const need = unit.needs.find(each => 'lang' in each)
      const start = need ? source.text.lastIndexOf('lang=', need.span[0]) : 0
      const foreign = need &&
        { lang: need.lang, content: need.span, attribute: [start, start + need.lang.length + 7] }
      return { ...unit, ...unit.linkage, styles, foreign }
    },

    /** @type {(source: SourceFile, block: StyleBlock) => string} */
    compileStyle(source, { id, isScoped }) {
      const own = { [C.SETTING_ID]: id, [C.SETTING_SCOPED]: !!isScoped }
      return run(source, { task: C.TASK_STYLE, options: { ...common, ...own } }).css
    },
  }
}

/**
 * Fetches the module and Vue at once. Vue's build says whether to compile for development.
 * @param {string | undefined} vueUrl
 * @param {string} nonce
 * @param {CompilerOptions} options
 */
export function prepareTools(vueUrl, nonce, options) {
  init().catch(() => {}) // The first file to be compiled reports it.
  // If Vue cannot be imported, the file that imports it says so.
  const vue = Promise.resolve(vueUrl && import(/* @vite-ignore */ vueUrl).catch(() => {}))
  const isDev = vue.then(Vue => options.dev ?? !Vue?.createVNode?.length)
  /** @type {Tools | undefined} */
  let tools

  return {
    isDev,
    isReady: () => Boolean(tools),
    async get() {
      if (tools) return tools
      const [compiler, Vue, dev] = await Promise.all([start(), vue, isDev])
      if (Vue?.isRuntimeOnly?.()) {
        register({ compiler, Vue, evaluate: body => evaluate(`function(Vue){${body}\n}`, nonce) })
      }
      return (tools ??= createTools(compiler, dev, options))
    },
  }
}
