// The files that a path may mean. They come in rounds: a page asks for all of one round at once,
// and each round costs it a trip to the server.
import { isKnown } from './kinds.js'
import { extensionOf } from './urls.js'

/** @typedef {string[][]} Rounds */

/** @type {(path: string, endings: Rounds) => Rounds} */
const withEndings = (path, endings) => endings.map(round =>
  round.map(ending => (path.endsWith('/') ? `${path}index${ending}` : path + ending)))

/**
 * @param {string} path
 * @param {boolean} isTyped whether the importer is TypeScript
 * @param {string[]} [extensions] the project's own choice
 * @returns {Rounds}
 */
export function scriptCandidates(path, isTyped, extensions) {
  // TypeScript has its authors write the name that a file will have once it is compiled.
  if (/\.m?js$/.test(path)) return [[path], [path.replace(/js$/, 'ts')]]
  const [likely, other] = isTyped ? ['.ts', '.js'] : ['.js', '.ts']
  const rounds = withEndings(path, extensions
    ? [extensions, extensions.map(extension => `/index${extension}`)]
    : [[likely], [other, `/index${likely}`], ['.mjs', '.mts', '.json', '.vue', `/index${other}`]])
  return extensionOf(path) ? [...rounds, [path]] : rounds
}

const TYPE_ENDINGS = [
  ['.ts'], ['.d.ts', '/index.ts'],
  ['.tsx', '.mts', '.d.mts', '.cts', '.d.cts', '/index.tsx', '/index.d.ts'],
]

/**
 * @param {string} path
 * @param {boolean} isLibrary of which a page has only the declarations
 * @param {boolean} isNear whether looking for a file costs next to nothing
 * @returns {Rounds}
 */
export function typeCandidates(path, isLibrary, isNear) {
  if (/\.[cm]?tsx?$/.test(path)) return [[path]]
  const [, stem = path, format] = /^(.*)\.([cm]?)jsx?$/.exec(path) ?? []
  if (isLibrary) return [format ? [`${stem}.d.${format}ts`, `${stem}.d.ts`] : [`${stem}.d.ts`]]
  const rounds = withEndings(stem, TYPE_ENDINGS)
  if (format) return [[`${stem}.${format}ts`, `${stem}.d.${format}ts`], ...rounds]
  if (!isKnown(extensionOf(stem))) return rounds
  // x.vue may be described in x.d.vue.ts, or in x.vue.d.ts. A page does not ask without need.
  const described = [path.replace(/\.\w+$/, '.d$&.ts')]
  return isNear ? [described, [path], ...rounds] : [[path], ...rounds, described]
}

/** @type {Record<string, string[]>} */
const STYLE_EXTENSIONS = {
  style: ['.css'],
  sass: ['.scss', '.sass', '.css'],
  less: ['.less', '.css'],
  stylus: ['.styl', '.css'],
}

/** @param {string} purpose */
export const isForStyle = purpose => purpose in STYLE_EXTENSIONS

/**
 * @param {string} path
 * @param {string} purpose
 * @param {boolean} isWhole whether the path ends in a known extension
 * @returns {Rounds}
 */
export function styleCandidates(path, purpose, isWhole) {
  const endings = STYLE_EXTENSIONS[purpose].flatMap(ending => [[ending], [`/index${ending}`]])
  const rounds = isWhole ? [[path]] : withEndings(path, endings)
  if (purpose !== 'sass') return isWhole ? rounds : [...rounds, [path]]
  return rounds.map(([url]) => [url, url.replace(/[^/]*$/, '_$&')])
}
