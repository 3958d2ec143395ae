// Cases for the differential fuzzer: those of the other back ends, and a grammar of what only Vapor
// cares about: repeated expressions, nesting of tags, literals, and names that may clash.
import { corpusCase } from '../fuzz/mutations.js'
import { randomOptions } from '../fuzz/options.js'
import { grammarCase } from '../fuzz/templates.js'

const words = text => text.trim().split(/\s+/)

const NAMES = words('a a b b c item item a_b next child n0 t0 p0 s on Math $attrs')
const LITERALS = [
  ...words("1 0 -1 1.50 0x10 1e3 1e21 1_0 10n 'x' '' `t${1}` true false null undefined '<&'"),
  "' y z '", 'void 0', '{ x: 1, y: 0 }', '[1, 2]', "{ fontSize: '1px', '--v': 2 }", "'color: red'",
]
const TAGS = words(`div div div p span span b a button ul li table tr td pre br svg text mi x-a Foo
  Foo slot Transition component dd`)
const PROPS = words(`id title class class style hidden disabled value width a-b ariaLabel innerHTML
  is ref key readonly id.attr a.prop`)
const LISTENERS = words(`click click.delegate click.delegate.prevent click.stop scroll.delegate
  keyup.enter.delegate keyup.enter.ctrl click.right.delegate click.once.delegate update:a [a].once`)
const PATTERNS = [
  'item', 'item', '(item, a)', '(item, , b)', '{ a, b = 1 }', '[a, ...b]', '{ a: { b }, ...c }',
  '{ [c]: a }', '{ a = c, item }', "{ 'x-y': a }",
]
// Each % is an expression.
const FORMS = [
  '% + %', '% + %', '% === %', '% === %', '% === %', '% && %', "% ? 'x' : ''", "% ? null : 'y'",
  '% ? a : b', '{ on: % }', "{ 'x y': %, b }", '{ id: %, onA: % }', '(%)', '!%', '[%]', '`${%}`',
  '(c => (%))', '(a = %)',
]

function createWriter({ below, chance, choose, maybe, pick, repeat }) {
  const used = []
  let elementsLeft = 2 + below(9)

  const name = () => pick(NAMES)
  const fresh = depth => choose(
    [6, name],
    [5, () => name() + pick(['.b', '.b', '.id', '?.b', '[0]', '!.b', '.b.c', '?.b.c', '()'])],
    [1.5, () => pick(LITERALS)],
    [depth, () => `${name()}[${expression(depth - 1)}]${maybe(0.3, () => '.c')}`],
    [depth, () => `${name()}(${expression(depth - 1)})${maybe(0.3, () => '.c')}`],
    [4 * depth, () => pick(FORMS).replaceAll('%', () => expression(depth - 1))],
  )
  function expression(depth = 2) {
    if (!used.length || chance(0.6)) used.push(fresh(depth))
    else return pick(used)
    return used.at(-1)
  }

  const prop = () => choose(
    [10, () => `:${pick(PROPS)}="${expression()}"`],
    [2, () => `:${pick(PROPS)}="${pick(LITERALS)}"`],
    [2, () => pick(['class="x"', 'style="top: 0"', 'id=a', 'ref="a"', 'key="k"'])],
    [2, () => `@${pick(LISTENERS)}="${expression(1)}"`],
    [2, () => `v-${pick(words('bind bind on text model:a a'))}="${expression()}"`],
    [1, () => `v-if="${expression(1)}"`],
    [2, () => `v-for="${pick(PATTERNS)} in ${name()}" :key="${pick(['item', 'item.id', 'a'])}"`],
    [0.5, () => `#default="${pick(PATTERNS).replace(/^\(.*/, 'a')}"`],
  )

  function element() {
    const tag = pick(TAGS)
    elementsLeft--
    const props = Array.from({ length: pick([0, 0, 0, 1, 1, 2, 4]) }, prop)
    const nameOf = text => (text.startsWith('v-for') ? ':key' : text.split('=')[0])
    const distinct = new Map(props.map(text => [nameOf(text), text]))
    const start = `<${[tag, ...distinct.values()].join(' ')}>`
    return tag === 'br' ? start : `${start}${children()}</${tag}>`
  }

  const children = () => repeat(pick([0, 1, 1, 2, 3, 4]), () => choose(
    [elementsLeft > 0 ? 6 : 0, element],
    [2, () => `{{ ${expression()} }}`],
    [1, () => pick(['x', '\n\ny', '&lt;i', '<!---->'])],
  ))
  return () => element() + maybe(0.3, children)
}

// Without the options that Vapor refuses.
function forVapor({ template, options }) {
  const own = Object.entries(options).filter(([name]) => !/^(ssr|mode|optimizeImports)$/.test(name))
  return { template, options: { ...Object.fromEntries(own), vapor: true } }
}

function ownCase(dice) {
  const template = createWriter(dice)()
  return { template, options: randomOptions(dice, template) }
}

export const vaporCase = dice => forVapor(dice.choose(
  [5, () => grammarCase(dice)],
  [4, () => ownCase(dice)],
  [1, () => corpusCase(dice)],
))
