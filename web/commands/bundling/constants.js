// The constants of `define` and `import.meta.env`, for esbuild.
import { transform } from 'esbuild'

/** @import { Project } from '../project/project.js' */

const NAME = /^([a-z_$][\w$]*\.?)+$/i

/** @type {(code: string) => unknown} */
export function parseConstant(code) {
  try {
    return JSON.parse(code)
  } catch {
    return undefined
  }
}

/** @type {(project: Project) => [name: string, code: string][]} */
function listConstants({ settings: { base, mode, dev, env, define } }) {
  const variables = { ...env, BASE_URL: base, MODE: mode, DEV: dev, PROD: !dev, SSR: false }
  const all = Object.entries({
    'import.meta.hot': 'undefined',
    'import.meta.env': JSON.stringify(variables),
    ...Object.fromEntries(Object.entries(variables)
      .map(([name, value]) => [`import.meta.env.${name}`, JSON.stringify(value)])),
    ...define,
  })
  // esbuild takes no other expressions. Our compiler has put those into the project's own files.
  return all.filter(([name, code]) => NAME.test(name) &&
    (NAME.test(code) || /^'[^'\\]*'$/.test(code) || parseConstant(code) !== undefined))
}

/**
 * esbuild would make each object a module that every file imports. So those are put in beforehand,
 * into the few files that name them.
 * @param {Project} project
 */
export function createConstants(project) {
  const all = listConstants(project)
  const objects = all.filter(([, code]) => /^\s*[[{]/.test(code))
  const names = objects.map(([name]) => name.replace(/[.$]/g, '\\$&'))
  const mention = new RegExp(`(${names.join('|')})(?!\\.NODE_ENV)`)
  const options = {
    define: Object.fromEntries(all),
    sourcemap: project.sourcemap && /** @type {const} */ ('inline'),
  }
  return {
    define: Object.fromEntries(all.filter(constant => !objects.includes(constant))),
    /** @type {(code: string, sourcefile: string) => Promise<string>} */
    insertObjects: async (code, sourcefile) =>
      (mention.test(code) ? (await transform(code, { ...options, sourcefile })).code : code),
  }
}
