// The variables of .env files.
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { isFile, readText } from '../files.js'

/** @typedef {Record<string, string | undefined>} Variables */

const REFERENCE = /\\\$|\$\{(\w+)(?::?-([^}]*))?\}|\$(\w+)/g

/** @type {(value: string, variables: Variables, within: string[]) => string} */
const expand = (value, variables, within) =>
  value.replace(REFERENCE, (_, braced, fallback = '', name = braced) => {
    if (!name) return '$'
    if (within.includes(name)) return fallback
    const value = process.env[name] || expand(variables[name] ?? '', variables, [...within, name])
    return value || fallback
  })

/**
 * Later files win, and the process's own variables win over all.
 * @type {(folder: string, mode: string) => Record<string, string>}
 */
export function readVariables(folder, mode) {
  /** @type {Variables} */
  const variables = Object.assign({}, ...['', '.local', `.${mode}`, `.${mode}.local`]
    .map(end => join(folder, `.env${end}`)).filter(isFile).map(path => parseEnv(readText(path))))
  return Object.fromEntries(Object.keys({ ...variables, ...process.env })
    .map(name => [name, process.env[name] ?? expand(variables[name] ?? '', variables, [name])]))
}
