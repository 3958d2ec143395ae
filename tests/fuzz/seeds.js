// Writes what libFuzzer starts from: FOLDER/dictionary, and FOLDER/seeds/ (see target.c).
// Usage: node tests/fuzz/seeds.js FOLDER PROFILE
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as C from '../../web/generated/convention.js'
import { toRequest } from '../../web/core/options.js'
import { makeCase } from '../css/campaign.js'
import { TREE_TASKS } from '../native/protocol.js'
import { generateComponent } from '../script/generate.js'
import { root } from '../support/cache.js'
import { extra, fieldReports, sfcSuite, suite, vaporSuite } from '../support/cases.js'
import { components, typescriptFiles } from '../support/components.js'
import { corpus } from '../support/corpus.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { expandOptions } from '../support/reference.js'
import { vaporCase } from '../vapor/templates.js'
import { randomExpression, randomParameters, randomStatements } from './expressions.js'
import { createDice } from './random.js'

const TASK_SHIFT = 22
const VAPOR_BIT = 0x80

const bitsOf = options => options.reduce((bits, option) => bits | (1 << option), 0)

const SYNTAX = [
  ...String.raw`
    </ /> <!-- --> <![CDATA[ ]]> <!DOCTYPE <? {{ }} =" =' v- v-if v-else v-for v-is vue: @vue: :[
    @[ #[ #default .number .trim .lazy .enter .once <slot> <pre> <br> <table> <tr> <mi> <Comp> <Foo>
    <x-a> v-foo text/html checkbox radio file innerHTML textContent onVnodeMounted click keyup &amp;
    &lt &#x &# &notin; &nbsp; => ... ?. ?? ** ++ -- && || === >>>= /* */ // \u \u{ \x 0x 1e3 1_0 1n
    $event $slots $props _ctx. __proto__ undefined Math é 名 😀 İ ß`.trim().split(/\s+/),
  '${', '`', '\r\n', '\u00a0', '\u2028', '\ufeff', '\u3000', ' in ', ' of ', '"use strict"',
]

const COMPONENT_SYNTAX = String.raw`
  <script> </script> <template> </template> <style> </style> lang="ts" setup vapor scoped src="./b"
  generic="T" defineProps defineEmits defineModel defineSlots defineExpose defineOptions
  withDefaults ref( reactive( 'vue' './b' './b.vue' './none' './later' Partial< Pick< Omit<
  Record< ReturnType< ExtractPropTypes< PropType< @vue-ignore v-bind( :deep( :slotted( :global(
  :is( :not( :has( ::v-deep >>> /deep/ @keyframes @media animation: animation-name: !important
  url( srcset= <img import.meta.glob( import.meta.env.a import.meta.url URL( Worker( import( export
  default from with{type:'json'} module composes: @import`
  .trim().split(/\s+/)

const LINKED = `import a, { b as c } from './b' with { type: 'json' }; import * as d from 'd'
export * from './e'; export * as f from './f'; export { a, c as 'g h' }; export default class {}
export const i = [import.meta.glob(['./*', '!./a'], { eager: true }), import.meta.env.a, { c }]
await import(\`./\${a}.js\`); new Worker(new URL('./w', import.meta.url)); c(resolveComponent('j'))`

// In the order of target.c.
const TASKS = ['file', 'ts', 'js', 'script', 'parse', 'style', 'template', 'rewrite']

function encode(input, set, index) {
  const { template, options } = applySet(set, input, index % 2 === 0)
  const request = toRequest(expandOptions(options), TREE_TASKS[set.tree])
  const flags = bitsOf([...Array(TASK_SHIFT).keys()].filter(option => request.options[option]))
  const header = Buffer.alloc(4, index)
  header.writeUIntLE(flags | (request.task << TASK_SHIFT), 0, 3)
  const texts = Array.from({ length: C.SETTING_BINDING - C.SETTING_OPEN_DELIMITER }, (_, at) => [
    Buffer.of(0xff),
    Buffer.from(request.options[C.SETTING_OPEN_DELIMITER + at] ?? ''),
  ])
  return Buffer.concat([header, Buffer.from(template), ...texts.flat()])
}

function scripts(count) {
  const { random } = createDice(1)
  return Array.from({ length: count }, () => [
    `<p :a="${randomExpression(random)}"/>`,
    `<p @a="${randomStatements(random)}"/>`,
    `<Comp #a="${randomParameters(random)}">{{ a }}</Comp>`,
  ]).flat().map(template => ({ template }))
}

function knownWords() {
  const read = name => readFileSync(join(root, 'src/base', name), 'utf8')
  const lists = read('words.h') + read('keywords.h')
  return [...lists.matchAll(/X\(\w+, "([^"]+)"/g)].map(match => match[1])
}

function templateSeeds() {
  const sets = Object.values(optionSets)
  return [...extra, ...fieldReports, ...suite ?? [], ...scripts(200)]
    .concat(corpus.filter(({ template }) => template.length < 300))
    .map(({ template, options }, index) =>
      encode({ template, options }, sets[index % sets.length], index))
}

function encodeTask({ call, source, files = {} }, index) {
  const flags = bitsOf([[C.OPTION_DEV, C.OPTION_SOURCE_MAP], [], [C.OPTION_SSR]][index % 3])
  const header = Buffer.alloc(4, TASKS.indexOf(call) + TASKS.length * (index % 32))
  header.writeUIntLE(flags, 0, 3)
  const imported = Object.values(files).join('\n')
  return Buffer.concat([header, Buffer.from(source), Buffer.of(0xff), Buffer.from(imported)])
}

function componentSeeds() {
  const short = (files, call) => files
    .map(({ source }) => ({ call, source }))
    .filter(({ source }) => source.length < 1000)
  const cases = sfcSuite ?? []
  const { random } = createDice(1)
  return [
    ...cases,
    ...cases.filter(({ call }) => call === 'script').map(input => ({ ...input, call: 'file' })),
    ...Array.from({ length: 300 }, (_, index) => generateComponent(createDice(1, index)))
      .map((input, index) => ({ ...input, call: index % 2 ? 'file' : 'script' })),
    ...Array.from({ length: 32 }, () => ({ call: 'ts', source: LINKED })),
    ...short(components, 'file').filter((_, index) => index % 3 === 0),
    ...short(typescriptFiles, 'ts').filter((_, index) => index % 3 === 0),
    ...short(Array.from({ length: 300 }, (_, index) => makeCase(1, index)), 'style'),
    ...Array.from({ length: 300 }, (_, index) => ({
      call: ['ts', 'js', 'rewrite'][index % 3],
      source: `${randomStatements(random)};export default ${randomExpression(random)}`,
    })),
  ].map(encodeTask)
}

function vaporSeeds() {
  const random = Array.from({ length: 1000 }, (_, index) => vaporCase(createDice(1, index)))
  return [...vaporSuite ?? [], ...random]
    .filter(({ template }) => template.length < 1000)
    .map(({ template, options = {} }, index) => {
      const { inline, sourceMap, bindingMetadata } = options
      const given = { inline, sourceMap, bindingMetadata }
      const seed = encode({ template, options: given }, optionSets.module, index)
      seed[2] |= VAPOR_BIT
      return seed
    })
}

const [folder, profile] = process.argv.slice(2)
const hasComponents = profile === 'sfc'
mkdirSync(join(folder, 'seeds'), { recursive: true })
const seeds = hasComponents ? [...componentSeeds(), ...vaporSeeds()] : templateSeeds()
seeds.forEach((seed, index) => writeFileSync(join(folder, 'seeds', String(index)), seed))

const quote = word => `"${Buffer.from(word).toString('hex').replace(/../g, '\\x$&')}"\n`
const words = [...SYNTAX, ...hasComponents ? COMPONENT_SYNTAX : [], ...knownWords()]
writeFileSync(join(folder, 'dictionary'), words.map(quote).join(''))
