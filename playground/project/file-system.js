/** @import { Files } from '../state/project.js' */

/** Where a project's files are, for the compiler. */
export const ROOT = '/src/'

/**
 * What `compileScript` reads imported types through.
 * @param {Files} files
 */
export function fileSystem(files) {
  /** @param {string} path */
  const readFile = (path) => {
    const name = path.slice(ROOT.length)
    return path.startsWith(ROOT) && Object.hasOwn(files, name) ? files[name] : undefined
  }
  return { readFile, fileExists: (/** @type {string} */ path) => readFile(path) !== undefined }
}
