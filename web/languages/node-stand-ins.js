// Takes the place of Node's modules when a language is bundled for a page. Stylus needs paths. What
// would touch a disk is an error that says so.

export const sep = '/'

/** @type {(...parts: string[]) => string} */
export function join(...parts) {
  const path = parts.filter(Boolean).join('/')
  const kept = []
  for (const part of path.split('/')) {
    if (part === '..' && kept.length && kept.at(-1) !== '..') kept.pop()
    else if (part && part !== '.') kept.push(part)
  }
  return (isAbsolute(path) ? '/' : '') + kept.join('/') || '.'
}

/** @param {string} path */
export const isAbsolute = path => path.startsWith('/')

/** @param {string} path */
export const dirname = path => (path.includes('/') ? path.replace(/\/[^/]*$/, '') || '/' : '.')

/** @param {string} path */
export const extname = path => /(?<=[^/])\.[^./]*$/.exec(path)?.[0] ?? ''

/** @type {(path: string, ending?: string) => string} */
export function basename(path, ending) {
  const name = path.replace(/.*\//, '')
  return ending && name.endsWith(ending) ? name.slice(0, -ending.length) : name
}

/**
 * Stylus asks only from ".", for its source map.
 * @type {(from: string, to: string) => string}
 */
export const relative = (_, to) => to

export class EventEmitter {
  listeners = () => []
  emit = () => false
}

export const inspect = JSON.stringify

/** @param {string} path */
function refuse(path) {
  throw new Error(`A page cannot read "${path}" from a disk. Use \`vuewasm build\`.`)
}

export { refuse as readFileSync, refuse as statSync, refuse as openSync, refuse as sync }
