// Random components, with the options to compile them with.
import { createTypes, list } from './generate-types.js'

const NAMES = 'a b foo bar v count state items Child vFocus onDone é $x'.split(' ')
const VUE = 'ref reactive computed shallowRef toRef customRef useTemplateRef watch h'.split(' ')
const LITERALS = ['1', "'s'", '`t`', 'true', 'null', '2n', '/r/', '-1', '0x10', 'undefined']
const GAPS = ['\n', '\n', '\n', ';\n', '\n\n', '; ', ' // note\n', '\n/* await */\n', '\r\n']

function createCode(dice, isTs) {
  const { pick, choose, maybe } = dice
  const name = () => pick(NAMES)
  const typed = (probability = 0.2) => (isTs ? maybe(probability, () => ': any') : '')
  const cast = code => (isTs && dice.chance(0.1) ? pick([`${code} as any`, `${code}!`, `<any>${code}`]) : code)

  // `context.awaits` says whether `await` may stand here, and `context.name` gives a variable to read.
  function expression(depth, context) {
    const inner = () => expression(depth - 1, context)
    const inFunction = { ...context, awaits: false }
    return choose(
      [4, () => cast(pick(LITERALS))],
      [4, () => cast(context.name())],
      [depth && 2, () => `${cast(`${pick([...VUE.slice(0, 7), 'use', 'r'])}(${inner()})`)}`],
      [depth && 1, () => `(${inner()}) ${pick(['+', '&&', '??', '<', ','])} (${inner()})`.replace(/.*\) , \(.*/s, '($&)')],
      [depth && 0.5, () => `${pick(['!', 'typeof ', '-'])}(${inner()})`],
      [depth && 0.5, () => `(${inner()}) ? (${inner()}) : ${inner()}`.replace(/^/, '1 && ')],
      [depth && 0.5, () => `\`a\${${inner()}}\``],
      [depth && 1, () => `[${list(dice, 2, inner)}]`],
      [depth && 1, () => `({ ${list(dice, 3, () => pick([context.name(), `${name()}: ${inner()}`, `[${context.name()}]: 1`, `...${context.name()}`]).replace(/^1$/, 'k: 1'))} })`],
      [depth && 1, () => `${context.name()}${pick(['.a', '?.b', '[foo]', '?.()', '`t`'])}`],
      [depth && 1, () => `((${maybe(0.5, () => pattern(1, name, inFunction))}) => ${pick([`(${expression(depth - 1, inFunction)})`, block(depth - 1, inFunction)])})`],
      [depth && 0.5, () => `(async function (${maybe(0.5, name)}) ${block(depth - 1, { ...context, awaits: true })})`],
      [depth && 0.2, () => `(class { ${name()} = ${expression(0, inFunction)}; m(${name()}) ${block(0, inFunction)} })`],
      [depth && context.awaits && 1.5, () => `await ${pick([`f(${inner()})`, `(${inner()})`, `/* c */ f()`, 'await g()', context.name()])}`],
    )
  }

  function pattern(depth, declare, context) {
    const part = () => pattern(depth - 1, declare, context) + maybe(0.2, () => ` = ${expression(0, context)}`)
    const rest = () => maybe(0.3, () => `, ...${declare()}`)
    return choose(
      [6, declare],
      [depth && 1, () => `{ ${pick([declare, () => `k: ${part()}`, () => `${declare()} = 1`])()}${rest()} }`],
      [depth && 1, () => `[${maybe(0.2, () => ', ')}${part()}${rest()}]`],
    )
  }

  // Gives each name once, so that a scope declares nothing twice.
  function declarer() {
    const left = [...NAMES]
    let count = 0
    return () => (left.length && dice.chance(0.8) ? left.splice(dice.below(left.length), 1)[0] : `n${count++}`)
  }

  const block = (depth, context) => {
    const declare = declarer()
    return `{ ${list(dice, 3, () => statement(depth, declare, context), ';\n')} }`
  }

  function statement(depth, declare, context) {
    const value = () => expression(depth + 1, context)
    const body = () => block(depth - 1, context)
    const declarator = () => `${pattern(2, declare, context)}${typed()} = ${value()}`
    return choose(
      [6, () => `${pick(['const', 'const', 'const', 'let'])} ${declarator()}${maybe(0.2, () => `, ${declarator()}`)}`],
      [0.5, () => `let ${declare()}`],
      [2, () => value().replace(/^[[(`/<-]/, 'void $&')],
      [context.awaits && 1, () => `await f(${value()})${maybe(0.2, () => '.then()')}`],
      [depth && 1, () => `function ${declare()}(${maybe(0.5, name)}) ${block(depth - 1, { ...context, awaits: false })}`],
      [0.3, () => `class ${declare()} {}`],
      [depth && 1, () => `if (${value()}) ${body()}${maybe(0.5, () => ` else ${context.awaits ? 'await x' : body()}`)}`],
      [depth && 0.5, () => `for (const ${name()} of ${value()}) f(${value()})`],
      [depth && 0.3, () => `try ${body()} catch (${name()}) { f(${value()}) }`],
      [depth && 0.3, () => `switch (${value()}) { case 1: ${list(dice, 2, () => statement(0, declare, context), ';')} }`.replaceAll(/\b(const|let|class) /g, '$& ')],
      [0.1, () => `${context.name()}${pick([' = 1', '++', '.x = 1'])}`],
      [0.1, () => `${pick(['watch', 'toRef'])}(${cast(context.name())})`],
    )
  }

  return { expression, statement, declarer, cast, typed, name }
}

function writeMacros(dice, isTs, code, types, declare) {
  const { pick, maybe, chance } = dice
  const hoisted = { awaits: false, name: () => (chance(0.1) ? code.name() : 'outer') }
  const value = () => code.expression(1, hoisted)
  const key = () => pick([...NAMES, "'x-y'", '1'])
  const method = () => `${pick(['', 'async ', 'get '])}${key()}() { return 1 }`.replace(/^(?!get)(.*?)\(/, `$1(${maybe(0.5, () => `p${code.typed()} = 1, q`)}`)
  const object = () => `{ ${list(dice, 4, () => dice.choose([8, () => `${key()}: ${value()}`], [2, method], [0.4, () => pick(['...outer', '[outer]: 1', "['a']: 2", '[`b`]: 2'])]))} }`
  const assigned = call => (chance(0.6) ? `${pick(['const', 'const', 'let'])} ${declare()} = ${code.cast(call)}` : call)
  const destructured = call => {
    const prop = () => {
      const local = declare()
      return (chance(0.3) ? `${key()}: ${local}` : local) + maybe(0.4, () => ` = ${value()}`)
    }
    const props = [list(dice, 3, prop), maybe(0.25, () => `...${declare()}`)].filter(Boolean)
    const other = () => `${declare()} = 1`
    return `const ${maybe(0.1, () => `${other()}, `)}{ ${props.join(', ')} }${code.typed(0.1)} = ${call}${maybe(0.1, () => `, ${other()}`)}`
  }
  const props = () => {
    const isTyped = isTs && chance(0.8)
    let call = isTyped ? `defineProps<${types.object(3)}>()` : `defineProps(${pick([object, () => "['a', 'x-y', 'foo']", () => 'outer', () => ''])()})`
    if (chance(isTyped ? 0.3 : 0.01)) call = `withDefaults(${call}, ${chance(0.9) ? object() : 'outer'})`
    return chance(0.4) ? destructured(call) : assigned(call)
  }
  const model = () => {
    const settings = () => `{ ${list(dice, 3, () => pick([`default: ${value()}`, 'required: true', 'get(v) { return a }', "'set': v => b", 'type: String', '...outer']))}${pick([' ', ', '])}}`.replace('{ , }', '{}')
    const parts = [maybe(0.7, () => pick(["'a'", '"count"', '`b`', "'x-y'", "'1'", "'foo'"])), maybe(0.6, () => code.cast(settings()))]
    return assigned(`defineModel${isTs ? maybe(0.7, () => `<${types.any(2)}>`) : ''}(${parts.filter(Boolean).join(', ')})`)
  }
  return [
    [0.75, props],
    [0.4, () => assigned(isTs && chance(0.8) ? `defineEmits<${types.events()}>()` : `defineEmits(${pick(["['a', 'b']", object()])})`)],
    [0.3, model],
    [0.1, model],
    [0.2, () => `defineExpose(${maybe(0.8, () => `{ ${code.name()} }`)})`],
    [0.2, () => `defineOptions(${maybe(0.9, () => code.cast(pick([object(), "{ name: 'N' }"])))})`],
    [0.15, () => assigned(`defineSlots${isTs ? '<{ default(): any }>' : ''}()`)],
    [0.01, props],
  ].flatMap(([probability, write]) => (chance(probability) ? [write] : []))
}

function writeImport(dice, isTs, declare) {
  const { pick, maybe } = dice
  const type = () => (isTs ? maybe(0.15, () => 'type ') : '')
  const from = () => pick(["'./x'", '"./C.vue"', "'lib'"])
  return dice.choose(
    [2, () => `import ${type()}${declare()} from ${from()}`],
    [1, () => `import * as ${declare()} from ${from()}`],
    [2, () => `import ${maybe(0.2, () => `${declare()}, `)}{ ${list(dice, 3, () => type() + maybe(0.3, () => pick(['x as ', "'s' as ", 'default as '])) + declare())} } from ${from()}`],
    [0.5, () => `import ${from()}`],
  )
}

function writeVueImport(dice) {
  const names = [...VUE, 'ref as r', 'defineProps', 'withDefaults']
  return `import { ${names.filter(name => dice.chance(VUE.includes(name) ? 0.5 : 0.05)).join(', ')} } from 'vue'`
}

function writeDefaultExport(dice, code, declare) {
  const { pick } = dice
  const keys = () => `{ ${list(dice, 3, () => pick([code.name(), `${code.name()}() {}`, "'x-y': 1", '2: 1', '...o']))} }`
  const option = () =>
    pick([
      `${pick(['props', 'inject', 'computed', 'methods', "'props'"])}: ${pick([keys(), "['a', 'b', c]"])}`,
      `${pick(['data', 'setup', 'async setup'])}() { if (a) return { z }; return ${keys()} }`,
      "name: 'N'",
      'render() {}',
      '...mixin',
    ])
  const options = `{ ${list(dice, 4, option)} }`
  return dice.choose(
    [6, () => `export default ${pick([options, options, options, `(${options})`])}`],
    [2, () => `export default ${code.cast(`defineComponent(${options})`)}`],
    [1, () => `export default ${pick(['class {}', `class ${declare()} {}`, 'function () {}'])}`],
    [1, () => `const own = {}; export { ${pick(['own as default', 'own as default, own', 'own, own as default '])}}`],
    [1, () => `export { ${pick(['default', 'x as default', 'default , y'])} } from './x'`],
  )
}

function writeTemplate(dice, name) {
  const part = () =>
    dice.pick([
      `{{ ${name()} }}`,
      `{{ ${name()}.x + ${name()} }}`,
      `<Child :${name()} v-focus />`,
      `<child.Part ref="${name()}" />`,
      `<foo #default="{ ${name()} = ${name()} }">{{ ${name()} }}</foo>`,
      `<input v-model="${name()}">`,
      `<p v-for="${name()} in ${name()}" :[${name()}]="1" @click="${name()}++" />`,
      `<a @click="${name()} => ${name()}">static</a>`,
      '<img src="./a.png">',
      dice.pick([`<p is="vue:Child" />`, `<p v-for="{ z = ${name()} } in 1" />`, `{{ ${name()}! }}`, "{{ import('./t') }}"]),
    ])
  return `<template${dice.maybe(0.02, () => ' src="./t.html"')}>${list(dice, 4, part, '')}</template>`
}

export function generateComponent(dice) {
  const { pick, maybe, chance } = dice
  const isTs = chance(0.65)
  const code = createCode(dice, isTs)
  const types = createTypes(dice)
  const declare = code.declarer()
  const { files, imports } = isTs && chance(0.4) ? types.files() : { files: {}, imports: [] }
  const some = (most, write) => Array.from({ length: dice.below(most + 1) }, () => write)
  const shuffled = items => items.map(item => [dice.random(), item]).sort(([a], [b]) => a - b).map(([, item]) => item)
  const block = (attributes, statements) =>
    `<script${attributes}${isTs ? ' lang="ts"' : ''}>${pick(['', '\n', '\n// top\n'])}${statements.map(each => each + pick(GAPS)).join('')}</script>`
  const common = (isSetup, awaits) => [
    ...some(2, () => writeImport(dice, isTs, declare)),
    ...(chance(0.7) ? [() => writeVueImport(dice)] : []),
    ...some(4, () => (isSetup ? '' : maybe(0.2, () => 'export const ' + declare() + ' = 1;')) + code.statement(2, declare, { awaits, name: code.name })),
    ...some(isTs ? 4 : 0, () => types.declaration(maybe(isSetup ? 0.2 : 0, () => 'export '))),
  ]
  const written = writers => shuffled(writers).map(write => write())

  const blocks = []
  const hasSetup = chance(0.88)
  if (!hasSetup || chance(0.25)) {
    const exported = chance(0.7) ? [() => writeDefaultExport(dice, code, declare)] : []
    blocks.push(block('', ['0', ...written([...common(false, false), ...exported])].slice(chance(0.9) ? 1 : 0)))
  }
  if (hasSetup) {
    const own = isTs && chance(0.5) ? ["import type { ExtractPropTypes } from 'vue'"] : []
    const first = written(common(true, chance(0.3)))
    const macros = written(writeMacros(dice, isTs, code, types, declare))
    blocks.push(block(' setup', [...imports, ...own, ...shuffled([...first, ...macros])]))
  }
  if (chance(0.85)) blocks.push(writeTemplate(dice, code.name))
  if (chance(0.2)) {
    const variable = () => `a: v-bind(${pick([code.name(), `'${code.name()}.x + 1'`])})`
    blocks.push(`<style${maybe(0.5, () => ' scoped')}>p { ${variable()}; ${variable()} }</style>`)
  }

  const optional = (probability, options) => (chance(probability) ? options : {})
  return {
    source: shuffled(blocks).join(pick(['\n', '\n\n', ''])),
    files,
    options: {
      id: pick(['x', 'data-v-7ba5bd90']),
      parseOptions: { filename: pick(['/App.vue', '/App.vue', '/my.app.vue']) },
      ...optional(0.5, { inlineTemplate: true }),
      ...optional(0.4, { isProd: true }),
      ...optional(0.15, { templateOptions: { ssr: true } }),
      ...optional(0.3, { genDefaultAs: '_sfc_main' }),
      ...optional(0.1, { customElement: true }),
      ...optional(0.1, { hoistStatic: false }),
      ...optional(0.05, { propsDestructure: pick([false, 'error']) }),
    },
  }
}
