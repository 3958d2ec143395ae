// Asset URLs and srcset, beside the official `compileTemplate`.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as official from '@vue/compiler-sfc'
import * as ours from 'vuewasm/sfc'
import { createDice } from '../fuzz/random.js'

const STARTS = ['./', './', '../', '.', '~', '~/', '@/', '#', '/', '', ' ./', '//h/', 'https://h/',
  'data:a;b,', ' DATA:a,', 'mailto:', 'ftp://u@H:1/', 'HTTP://h', 'blob:http://h/', '~//h/']
const PIECES = ['a', 'a', 'b.png', '/', '/', '..', '/../', './', '#x', '#x', '?q', ' ', '%20', '%',
  '%C3%A9', '%C0%80', '%ED%A0%80', '%F0%9F%98%80', 'é', '&quot;', '{|}', '@', '/a:b', '$1']
const ATTRIBUTES = ['img src', 'img src', 'img srcset', 'source srcset', 'source src',
  'video poster', 'video src', 'use href', 'image xlink:href', 'a href', 'Foo src', 'img alt']
const OTHERS = ['v-if="a"', 'v-for="a in b"', ':id="a"', 'src="./b.png"', 'src']
const OPTIONS = [
  undefined, undefined, { includeAbsolute: true }, { base: '/base' }, { base: '../up/' },
  { base: 'https://CDN.test:8080/a/?v#h', includeAbsolute: true }, { base: '//cdn.test' },
  { base: '~lib' }, { a: ['href'], Foo: ['src'] }, { tags: { '*': ['src', 'alt'] } },
]

function randomCase({ below, chance, pick }) {
  const repeat = (most, make) => Array.from({ length: 1 + below(most) }, make)
  const addresses = repeat(3, () => pick(STARTS) + repeat(4, () => pick(PIECES)).join(''))
  const candidate = () =>
    pick(addresses).replaceAll('&quot;', '') + pick(['', ' 2x', '  9w z', '\\n1x'])
  const srcset = () => repeat(3, candidate).join(pick([',', ',\n ']))
  function element() {
    const [tag, name] = pick(ATTRIBUTES).split(' ')
    const value = name === 'srcset' ? srcset() : pick(addresses)
    const more = chance(0.2) ? pick(OTHERS) : ''
    return `<${tag} ${name}="${value}" ${name === 'src' ? more.replace('src', 'id') : more}/>`
  }
  const holder = pick(['div', 'div', 'svg', 'Bar'])
  return {
    source: `<${holder}>${repeat(8, element).join('')}</${holder}>`,
    transformAssetUrls: pick(OPTIONS),
    ssr: chance(0.2),
    compilerOptions: { hoistStatic: chance(0.7) },
  }
}

const compile = (compiler, given) =>
  compiler.compileTemplate({ filename: 'a.vue', id: 'a', ssrCssVars: [], ...given }).code

const parses = (code) => {
  try {
    return official.babelParse(code, { sourceType: 'module' })
  } catch {
    return undefined
  }
}

// It throws on a srcset that ends in half a data URL, and writes nothing for a candidate that names
// no file, such as "~".
function soundOfficialCode(input) {
  try {
    const code = compile(official, input)
    return !/[:,=+] {2}\+ '|"srcset", \)/.test(code) && parses(code) && code
  } catch {
    return undefined
  }
}

test('the code is identical wherever the official code is sound', () => {
  let compared = 0
  for (let index = 0; index < 1000; index++) {
    const input = randomCase(createDice(1, index))
    const code = compile(ours, input)
    const expected = soundOfficialCode(input)
    if (expected) assert.equal(code, expected, JSON.stringify(input))
    else assert.ok(parses(code), code)
    compared += Boolean(expected)
  }
  assert.ok(compared > 950, `Only ${compared} were identical.`)
})

test('quotes, backslashes and line breaks stay text', () => {
  const source = `<img src="./it's%5C%0A.png#'" srcset="./a.png 1'x, b&quot;\\\n2x">`
  const code = compile(ours, { source, compilerOptions: { hoistStatic: false } })
  assert.ok(code.includes(String.raw`from './it\'s\\\n.png'`), code)
  assert.ok(code.includes(String.raw`_imports_1 + ' 1\'x, ' + "b\"\\\n2x"`), code)
})
