// Writes web/generated/convention.js: the numbers that the glue shares with the C. The C compiler
// works them out, for the target of the modules.

import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

/** Every constant of these enums. */
const ENUMS = {
  'request/options.h': ['Task', 'Option', 'Setting', 'Binding'],
  'template/tree/node.h': ['NodeType'],
  'js/kinds.h': ['AstKind', 'AstFlag'],
  'template/plugins/shapes.h': ['Type'],
  'template/plugins/messages.h': ['Op', 'CallName', 'Start'],
  'request/lookup.h': ['Lookup', 'FileStatus'],
  'module/unit.h': ['UnitStatus'],
  'component/script/script.h': ['ScriptStatus'],
}

/**
 * To the glue, an option of either sort is the kind of its Record.
 * @type {Record<string, (name: string) => string>}
 */
const AS_KIND = {
  Option: name => `__builtin_ctzll(${name})`,
  Setting: name => `RECORD_SETTING + ${name}`,
}

/** Where these fields lie in their structs, in 32-bit words. */
const FIELDS = {
  Reply: [
    'diagnostics', 'code', 'preamble', 'css', 'mappings', 'names', 'spans', 'tree', 'blocks',
    'bindings', 'imports', 'linkage', 'summary',
  ],
  Diagnostic: ['code', 'message', 'start', 'end', 'file'],
  File: ['path', 'text'],
  Position: ['offset', 'line', 'column'],
  Record: ['kind', 'length', 'text'],
  List: ['items', 'count'],
  Str: ['data', 'length'],
}

/** @type {(flags: string[], input: string) => string} */
const clang = (flags, input) => execFileSync('clang-19',
  ['--target=wasm32-wasi', '-Isrc', ...flags, '-o', '-', '-xc', '-'], { input, encoding: 'utf8' })

/** @type {(header: string, type: string) => string[]} */
function constantsOf(header, type) {
  const code = clang(['-E', '-P'], `#include "${header}"`)
  const body = code.match(new RegExp(`typedef enum \\{([^}]*)\\} ${type};`))?.[1]
  if (!body) throw new Error(`There is no enum ${type} in src/${header}.`)
  return body.split(',').flatMap(entry => entry.match(/\w+/) ?? [])
}

/** @type {[name: string, expression: string][]} */
const values = [['MAX_TEMPLATE_SIZE', 'MAX_TEMPLATE_SIZE']]
for (const [header, types] of Object.entries(ENUMS)) {
  for (const type of types) {
    for (const name of constantsOf(header, type)) values.push([name, AS_KIND[type]?.(name) ?? name])
  }
}
for (const [type, fields] of Object.entries(FIELDS)) {
  for (const field of fields) {
    values.push([`${type}_${field}`.toUpperCase(), `offsetof(${type}, ${field}) / 4`])
  }
}

const program = [
  ...['base/host.h', 'compile.h', ...Object.keys(ENUMS)].map(header => `#include "${header}"`),
  ...values.map(([name, expression]) => `const int js_${name} = ${expression};`),
].join('\n')
const assembly = clang(['-S', '-emit-llvm'], program)
const lines = [...assembly.matchAll(/^@js_(\w+) = .* i32 (-?\d+)/gm)]
  .map(([, name, value]) => `export const ${name} = ${value}\n`)

mkdirSync('web/generated', { recursive: true })
writeFileSync('web/generated/convention.js',
  `// Written by scripts/generate-convention.js from the headers in src/.\n${lines.join('')}`)
