// Random components, with the options to compile them with.
import { createCode, list, NAMES, VUE } from './generate-code.js'
import { createTypes } from './generate-types.js'

const GAPS = ['\n', '\n', '\n', ';\n', '\n\n', '; ', ' // note\n', '\n/* await */\n', '\r\n']

function writeMacros({ dice, isTs, code, types, declare }) {
  const { pick, maybe, chance, choose } = dice
  const hoisted = { awaits: false, name: () => (chance(0.1) ? code.name() : 'outer') }
  const value = () => code.expression(1, hoisted)
  const key = () => pick([...NAMES, "'x-y'", '1'])
  const parameters = () => maybe(0.5, () => `p${code.typed()} = 1, q`)
  const member = () => choose(
    [8, () => `${key()}: ${value()}`],
    [1.5, () => `${pick(['', 'async '])}${key()}(${parameters()}) { return 1 }`],
    [0.5, () => `get ${key()}() { return 1 }`],
    [0.4, () => pick(['...outer', '[outer]: 1', "['a']: 2", '[`b`]: 2'])],
  )
  const object = () => `{ ${list(dice, 4, member)} }`
  const assigned = call =>
    (chance(0.6) ? `${pick(['const', 'const', 'let'])} ${declare()} = ${code.cast(call)}` : call)

  function destructured(call) {
    const prop = () => maybe(0.3, () => `${key()}: `) + declare() + maybe(0.4, () => `= ${value()}`)
    const props = [list(dice, 3, prop), maybe(0.25, () => `...${declare()}`)].filter(Boolean)
    const other = () => maybe(0.1, () => `${declare()} = 1`)
    return `const ${[other(), `{ ${props} }${code.typed(0.1)} = ${call}`, other()].filter(Boolean)}`
  }

  function props() {
    const isTyped = isTs && chance(0.8)
    const given = pick([object(), "['a', 'x-y', 'foo']", 'outer', ''])
    let call = isTyped ? `defineProps<${types.object(3)}>()` : `defineProps(${given})`
    const defaults = chance(0.9) ? object() : 'outer'
    if (chance(isTyped ? 0.3 : 0.01)) call = `withDefaults(${call}, ${defaults})`
    return chance(0.4) ? destructured(call) : assigned(call)
  }

  function model() {
    const setting = () => pick([
      `default: ${value()}`, 'required: true', 'get(v) { return a }', "'set': v => b", '...outer',
    ])
    const settings = list(dice, 3, setting)
    const parts = [
      maybe(0.7, () => pick(["'a'", '"count"', '`b`', "'x-y'", "'1'", "'foo'"])),
      maybe(0.6, () => code.cast(`{ ${settings}${settings && pick([' ', ', '])}}`)),
    ]
    const type = maybe(isTs ? 0.7 : 0, () => `<${types.any(2)}>`)
    return assigned(`defineModel${type}(${parts.filter(Boolean).join(', ')})`)
  }

  const emits = () => assigned(isTs && chance(0.8)
    ? `defineEmits<${types.events()}>()`
    : `defineEmits(${pick(["['a', 'b']", object()])})`)

  return [
    [0.75, props],
    [0.01, props],
    [0.4, emits],
    [0.3, model],
    [0.1, model],
    [0.2, () => `defineExpose(${maybe(0.8, () => `{ ${code.name()} }`)})`],
    [0.2, () => `defineOptions(${maybe(0.9, () => code.cast(pick([object(), '{ name: 1 }'])))})`],
    [0.15, () => assigned(`defineSlots${isTs ? '<{ default(): any }>' : ''}()`)],
  ].flatMap(([probability, write]) => (chance(probability) ? [write()] : []))
}

function writeImport({ dice, isTs, declare }) {
  const { pick, maybe } = dice
  const type = () => maybe(isTs ? 0.15 : 0, () => 'type ')
  const from = pick(["'./x'", '"./C.vue"', "'lib'"])
  const named = () => type() + maybe(0.3, () => pick(['x as ', "'s' as "])) + declare()
  const first = () => maybe(0.2, () => `${declare()}, `)
  return dice.choose(
    [2, () => `import ${type()}${declare()} from ${from}`],
    [1, () => `import * as ${declare()} from ${from}`],
    [2, () => `import ${first()}{ ${list(dice, 3, named)} } from ${from}`],
    [0.5, () => `import ${from}`],
  )
}

function writeVueImport({ dice }) {
  const names = [...VUE, 'watch', 'ref as r', 'defineProps', 'withDefaults']
    .filter(name => dice.chance(VUE.includes(name) ? 0.5 : 0.05))
  return `import { ${names.join(', ')} } from 'vue'`
}

function writeDefaultExport({ dice, code, declare }) {
  const { pick } = dice
  const member = () => pick([code.name(), `${code.name()}() {}`, "'x-y': 1", '2: 1', '...o'])
  const keys = () => `{ ${list(dice, 3, member)} }`
  const listed = () => pick([keys(), "['a', 'b', c]"])
  const option = () => pick([
    `${pick(['props', 'inject', 'computed', 'methods', "'props'"])}: ${listed()}`,
    `${pick(['data', 'setup', 'async setup'])}() { if (a) return { z }; return ${keys()} }`,
    "name: 'N'",
    'render() {}',
    '...mixin',
  ])
  const options = `{ ${list(dice, 4, option)} }`
  const own = pick(['own as default', 'own as default, own', 'own, own as default '])
  return dice.choose(
    [5, () => `export default ${options}`],
    [1, () => `export default (${options})`],
    [2, () => `export default ${code.cast(`defineComponent(${options})`)}`],
    [1, () => `export default ${pick(['class {}', `class ${declare()} {}`, 'function () {}'])}`],
    [1, () => `const own = {}; export { ${own}}`],
    [1, () => `export { ${pick(['default', 'x as default', 'default , y'])} } from './x'`],
  )
}

function writeTemplate({ dice, code: { name } }) {
  const unusual = () => dice.pick([
    '<p is="vue:Child" />',
    `<p v-for="{ z = ${name()} } in 1" />`,
    `{{ ${name()}! }}`,
    "{{ import('./t') }}",
  ])
  const part = () => dice.pick([
    `{{ ${name()} }}`,
    `{{ ${name()}.x + ${name()} }}`,
    `<Child :${name()} v-focus />`,
    `<child.Part ref="${name()}" />`,
    `<foo #default="{ ${name()} = ${name()} }">{{ ${name()} }}</foo>`,
    `<input v-model="${name()}">`,
    `<p v-for="${name()} in ${name()}" :[${name()}]="1" @click="${name()}++" />`,
    `<a @click="${name()} => ${name()}">static</a>`,
    '<img src="./a.png">',
    unusual(),
  ])
  const src = dice.maybe(0.02, () => ' src="./t.html"')
  return `<template${src}>${list(dice, 4, part, '')}</template>`
}

function writeStyle({ dice, code }) {
  const variable = () => `a: v-bind(${dice.pick([code.name(), `'${code.name()}.x + 1'`])})`
  return `<style${dice.maybe(0.5, () => ' scoped')}>p { ${variable()}; ${variable()} }</style>`
}

const shuffled = (dice, items) =>
  items.map(item => [dice.random(), item]).sort(([a], [b]) => a - b).map(([, item]) => item)

// What either kind of script may hold.
function writeStatements(writer, isSetup) {
  const { dice, isTs, code, types, declare } = writer
  const some = (most, write) => Array.from({ length: dice.below(most + 1) }, write)
  const context = { awaits: isSetup && dice.chance(0.3), name: code.name }
  return [
    ...some(2, () => writeImport(writer)),
    ...(dice.chance(0.7) ? [writeVueImport(writer)] : []),
    ...some(4, () => code.statement(2, declare, context)),
    ...some(isSetup ? 0 : 1, () => `export const ${declare()} = 1`),
    ...some(isTs ? 4 : 0, () => types.declaration(dice.maybe(isSetup ? 0.2 : 0, () => 'export '))),
  ]
}

function writeScript({ dice, isTs }, attributes, statements) {
  const code = shuffled(dice, statements).map(each => each + dice.pick(GAPS)).join('')
  const top = dice.pick(['', '\n', '\n// top\n'])
  return `<script${attributes}${isTs ? ' lang="ts"' : ''}>${top}${code}</script>`
}

function writeOptions({ pick, chance }) {
  const optional = (probability, options) => (chance(probability) ? options : {})
  return {
    id: pick(['x', 'data-v-7ba5bd90']),
    parseOptions: { filename: pick(['/App.vue', '/App.vue', '/my.app.vue']) },
    ...optional(0.5, { inlineTemplate: true }),
    ...optional(0.4, { isProd: true }),
    ...optional(0.15, { templateOptions: { ssr: true } }),
    ...optional(0.3, { genDefaultAs: '_sfc_main' }),
    ...optional(0.1, { customElement: true }),
    ...optional(0.1, { hoistStatic: false }),
    ...optional(0.05, { propsDestructure: pick([false, 'error']) }),
  }
}

export function generateComponent(dice) {
  const { chance } = dice
  const isTs = chance(0.65)
  const code = createCode(dice, isTs)
  const writer = { dice, isTs, code, types: createTypes(dice), declare: code.declarer() }
  const { files = {}, imports = [] } = isTs && chance(0.4) ? writer.types.files() : {}
  if (isTs && chance(0.5)) imports.push("import type { ExtractPropTypes } from 'vue'")

  const blocks = []
  const hasSetup = chance(0.88)
  if (!hasSetup || chance(0.25)) {
    const exported = chance(0.7) ? [writeDefaultExport(writer)] : []
    blocks.push(writeScript(writer, '', [...writeStatements(writer, false), ...exported]))
  }
  if (hasSetup) {
    const statements = [...imports, ...writeStatements(writer, true), ...writeMacros(writer)]
    blocks.push(writeScript(writer, ' setup', statements))
  }
  if (chance(0.85)) blocks.push(writeTemplate(writer))
  if (chance(0.2)) blocks.push(writeStyle(writer))
  const source = shuffled(dice, blocks).join(dice.pick(['\n', '\n\n', '']))
  return { source, files, options: writeOptions(dice) }
}
