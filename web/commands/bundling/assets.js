// Pictures, fonts and the like in a bundle. Each gets a lasting name. Its address starts with a
// mark, since the way to the output's folder differs between a script, a stylesheet and a page.
import { readFileSync } from 'node:fs'
import { parse } from 'node:path'
import { fileURLToPath } from 'node:url'
import { queryOf } from '../../graph/urls.js'
import { encodePath, isFile, isHidden, isInside, pathFrom, shortDigest } from '../files.js'

/** @import { Output } from '../output.js' */
/** @import { Project } from '../project/project.js' */
/** @typedef {ReturnType<typeof createAssets>} Assets */

const MARK = '/__vuewasm_output__/'
const MARKED_PATH = new RegExp(`(?<=${MARK})[^\\s"'\\\\)?#]+`, 'g')

/** @type {(name: string, content: string | Uint8Array, extension: string) => string} */
export const lastingName = (name, content, extension) =>
  `${name.replace(/[^\w.-]+/g, '_').replace(/^[._]+/, '')}-${shortDigest(content)}${extension}`

/**
 * @param {Project} project
 * @param {string} folder in the output, of the bundle's scripts, styles and assets alike
 */
export function createAssets({ root, publicDir, settings: { base } }, folder) {
  /** @type {Output} */
  const known = new Map()
  /** @type {Output} */
  const used = new Map()
  const up = '../'.repeat(folder.split('/').filter(Boolean).length) || './'

  /** @type {(name: string, content: string | Uint8Array, extension: string) => string} */
  function add(name, content, extension) {
    const path = folder + lastingName(name, content, extension)
    known.set(path, content)
    return MARK + path
  }

  /** @type {(text: string) => string[]} */
  function splitAtMarks(text) {
    for (const path of text.match(MARKED_PATH) ?? []) {
      const content = known.get(path)
      if (content !== undefined) used.set(path, content)
    }
    return text.split(MARK)
  }

  return {
    folder, add, used,

    /** @param {string} url */
    addressOf(url) {
      if (!url.startsWith('file:')) return url
      const path = fileURLToPath(url)
      const isPublic = publicDir && isInside(publicDir, path)
      if (isPublic) return MARK + encodePath(pathFrom(publicDir, path)) + queryOf(url)
      // What is not here may be the server's.
      if (!isFile(path)) return isInside(root, path) ? `/${pathFrom(root, path)}` : url.slice(7)
      const { base: whole, name, ext } = parse(path)
      if (isHidden(whole)) throw new Error(`${whole} is a dotfile, and is never published.`)
      return add(name, readFileSync(path), ext) + queryOf(url)
    },

    /**
     * For a stylesheet in `folder`, or with `start` for a page.
     * @type {(text: string, start?: string) => string}
     */
    inText: (text, start = up) => splitAtMarks(text).join(start),

    /**
     * An expression for a value, in a script in `folder`.
     * @type {(value: unknown, isMovable?: boolean) => string}
     */
    inScript(value, isMovable = base.startsWith('.')) {
      if (typeof value !== 'string') return JSON.stringify(value)
      if (!isMovable) return JSON.stringify(splitAtMarks(value).join(base))
      return splitAtMarks(value).map(part => JSON.stringify(part))
        .join(` + new URL("${up}", import.meta.url).href + `)
    },
  }
}
