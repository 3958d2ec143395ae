// Writes what libFuzzer starts from: FOLDER/dictionary, and FOLDER/seeds/ (see target.c).
// Usage: node tests/fuzz/seeds.js FOLDER
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PARSE_TREE, toRequest, TRANSFORMED_TREE } from '../../web/options.js'
import { root } from '../support/cache.js'
import { extra, fieldReports, suite } from '../support/cases.js'
import { corpus } from '../support/corpus.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { expandOptions } from '../support/reference.js'
import { randomExpression, randomParameters, randomStatements } from './expressions.js'
import { createDice } from './random.js'

const TEXT_OPTION_COUNT = 8
const TREE_FLAGS = { parse: PARSE_TREE, transformed: TRANSFORMED_TREE }

const SYNTAX = [
  ...String.raw`
    </ /> <!-- --> <![CDATA[ ]]> <!DOCTYPE <? {{ }} =" =' v- v-if v-else v-for v-is vue: @vue: :[
    @[ #[ #default .number .trim .lazy .enter .once <slot> <pre> <br> <table> <tr> <mi> <Comp> <Foo>
    <x-a> v-foo text/html checkbox radio file innerHTML textContent onVnodeMounted click keyup &amp;
    &lt &#x &# &notin; &nbsp; => ... ?. ?? ** ++ -- && || === >>>= /* */ // \u \u{ \x 0x 1e3 1_0 1n
    $event $slots $props _ctx. __proto__ undefined Math é 名 😀 İ ß`.trim().split(/\s+/),
  '${', '`', '\r\n', '\u00a0', '\u2028', '\ufeff', '\u3000', ' in ', ' of ', '"use strict"',
]

function encode(input, set, index) {
  const { template, options } = applySet(set, input, index % 2 === 0)
  const { flags, records } = toRequest(expandOptions(options))
  const header = Buffer.alloc(4, index)
  header.writeUIntLE(flags | TREE_FLAGS[set.tree], 0, 3)
  const texts = Array.from({ length: TEXT_OPTION_COUNT }, (_, kind) => [
    Buffer.of(0xff),
    Buffer.from(records.find(record => record[0] === kind)?.[1] ?? ''),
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

const [folder] = process.argv.slice(2)
const sets = Object.values(optionSets)
mkdirSync(join(folder, 'seeds'), { recursive: true })
const inputs = [...extra, ...fieldReports, ...suite ?? [], ...scripts(200)]
  .concat(corpus.filter(({ template }) => template.length < 300))
inputs.forEach(({ template, options }, index) => {
  const seed = encode({ template, options }, sets[index % sets.length], index)
  writeFileSync(join(folder, 'seeds', String(index)), seed)
})

const quote = word => `"${Buffer.from(word).toString('hex').replace(/../g, '\\x$&')}"\n`
writeFileSync(join(folder, 'dictionary'), [...SYNTAX, ...knownWords()].map(quote).join(''))
