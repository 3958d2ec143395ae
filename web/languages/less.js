// Less, by the core of the project's own `less`, which knows neither Node nor a page.
import { createImported, isWholeUrl, optionsOf } from './imported.js'
import { MapBuilder } from './map-builder.js'

/** @import { Language } from '../graph/host.js' */

/**
 * @param {any} less
 * @param {ReturnType<typeof createImported>} imported
 */
function createFileManager(less, imported) {
  return Object.assign(new less.AbstractFileManager(), {
    /** @param {string} specifier */
    supports: specifier => !isWholeUrl(specifier),
    // Less gives the importer's folder as this does.
    /** @param {string} url */
    getPath: url => url,
    /** @type {(specifier: string, importer: string) => Promise<object>} */
    async loadFile(specifier, importer) {
      const { url, text } = await imported.require(specifier, importer, 'less')
      return { filename: url, contents: text }
    },
  })
}

/**
 * @param {(environment: object, fileManagers: object[]) => any} createCore
 * @returns {Language}
 */
export function createLess(createCore) {
  const less = createCore({ getSourceMapGenerator: () => MapBuilder }, [])
  less.PluginLoader = class {
    /** @param {string} name */
    loadPlugin = name => Promise.reject(new Error(`Less's @plugin is not supported: "${name}".`))
  }

  return async (text, url, context) => {
    const imported = createImported({ url, text }, context)
    /** @type {(less: unknown, plugins: any) => void} */
    const install = (_, plugins) => plugins.addFileManager(createFileManager(less, imported))
    try {
      const { css, map } = await less.render(text, {
        math: 'parens-division',
        ...optionsOf(context, 'less'),
        filename: url,
        plugins: [{ install }],
        sourceMap: { sourceMapBasepath: '', disableSourcemapAnnotation: true },
      })
      return { code: css, map: map && JSON.parse(map) }
    } catch (error) {
      const { message, filename, line, column = 0 } = Object(error)
      throw imported.errorAt(message, filename, line, column + 1)
    }
  }
}
