// What a file's extension means, and the user's compilers for the languages that are not ours.
import { errorIn } from './errors.js'

/** @import { SourceFile } from './errors.js' */

/**
 * @typedef {Record<string, (text: string, url: string) => string | Promise<string>>} Languages
 *   By the `lang` of a block or the extension of a file. Each gives CSS for a style, HTML for a
 *   template, and otherwise a JavaScript module.
 */

/** @type {(extensions: string) => (extension: string) => boolean} */
const oneOf = extensions => extension => extensions.split(' ').includes(extension)

export const isScript = oneOf('js mjs ts mts')
export const isStyle = oneOf('css pcss postcss scss sass less styl stylus')
export const isAsset = oneOf(`apng avif bmp cur gif ico jfif jpeg jpg jxl png svg webp \
aac flac m4a mov mp3 mp4 ogg opus vtt wav webm eot otf ttf woff woff2 pdf txt webmanifest`)

/** Those that need no compiler of the user's. A browser understands most of what PostCSS does. */
export const isBuiltIn = oneOf('vue js mjs ts mts json html css pcss postcss')

/**
 * @param {Languages} languages
 * @param {string} language
 * @param {SourceFile} source
 * @param {string} [text] a block of the source, by default all of it
 */
export async function translate(languages, language, source, text = source.text) {
  try {
    if (Object.hasOwn(languages, language)) return await languages[language](text, source.url)
    if (isBuiltIn(language)) return text
    throw new Error(`There is no compiler for "${language}". Give one in the option "languages".`)
  } catch (error) {
    throw errorIn(error, source, text === source.text ? undefined : source.text.indexOf(text))
  }
}
