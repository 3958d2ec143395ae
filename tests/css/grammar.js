// Random stylesheets: mostly sound, with the spacing, comments and selectors that decide identity.

const NAMES = ['a', 'b', 'foo', 'x-y', 'é', '名😀', '_1', 'sm\\:a', 'w-1\\/2', '\\31 0', 'a\\.b']
const KEYFRAMES = ['spin', 'fade', 'a', '"spin"', 'none', 'x-7ba5']
const EXPRESSIONS = [
  'a', 'color', '"a.b"', "'a + b'", ' a ', 'a.b[0]', 'f(a, g(b))', '"f(\')\')"', '`${a}px`', 'é😀',
  '"a ? \'b\' : c"', '', '\n  a\n', '$style', 'a /* b */',
]
const VALUES = [
  'red', '0', '1px', '-1.5em', '#fff', '50%', '"a;b}"', "'\\''", 'url(a.png)', 'url( "a)b" )',
  'url(data:a/b;c,d//e*/)', 'URL(a\\)b)', 'calc(1px + (2px * 3))', 'calc(1px / 2)', 'var(--a, b)',
  'rgb(0 0 0 / 50%)', '[a]', '"</style>"', '"<!--"', '"<STYLE"', '"<styles"', '1/2', '\\9',
  'f(a:b)', 'progid:DX.Alpha(a=1)', '"v-bind(a)"', 'U+26', '"/*"', '"\\\n"',
]
const PSEUDOS = [
  ':hover', '::before', ':first-child', ':nth-child(2n + 1)', ':nth-child( -n+3 of .a )', ':root',
  ':lang("a", b)', '::part(a)', ':host', ':DEEP(a)', '::deep(a)', '::-webkit-a', ':dir(rtl)',
]
const ATTRIBUTES = [
  '[a]', '[ a ]', '[a=b]', '[a="b c"]', "[a^='b]']", '[a $= b i]', '[a*="b"i]', '[a|=b]',
  '[a~=b S]', '[n|a]', '[*|a=b]', '[a="b,c"]', '[a\\:b]', '[a=""]',
]
const FUNCTIONS = [
  ':deep', ':deep', ':deep', '::v-deep', ':slotted', '::v-slotted', ':global', '::v-global', ':is',
  ':is', ':where', ':not', ':not', ':has', ':host', '::slotted',
]

// The official compiler mangles a broken attribute or namespace, which we keep as it is written.
// So a sheet that is to get a slip has neither, nor anything else in square brackets.
export function randomSheet(dice, { isForSlip = false } = {}) {
  const { below, chance, choose, maybe, repeat } = dice
  const pick = items => dice.pick(isForSlip ? items.filter(item => !/[[|]/.test(item)) : items)
  const space = () => pick([' ', ' ', ' ', '\n', '\n  ', '\n\n\t', '  ', '\r\n    '])
  const comment = () => pick(['/**/', '/* a */', '/*\n * v-bind(b)\n */', '/* } " */'])
  const gap = () => choose([10, () => ''], [10, space], [1, () => space() + comment() + space()])
  const list = (most, write, separator) =>
    Array.from({ length: 1 + below(most) }, write).reduce((all, one) => all + separator() + one)
  const comma = () => `${maybe(0.15, gap)},${maybe(0.05, comment)}${gap()}`

  const simple = depth => choose(
    [8, () => pick(['.', '.', '#']) + pick(NAMES)],
    [3, () => pick(PSEUDOS)],
    [isForSlip ? 0 : 2, () => pick(ATTRIBUTES)],
    [0.3, () => pick(['::v-deep', ':deep', '&'])],
    [0.2, () => `${comment()}.a`],
    [depth < 3 ? 5 : 0, () =>
      `${pick(FUNCTIONS)}(${maybe(0.2, gap)}${selectors(depth + 1)}${maybe(0.2, gap)})`])
  const compound = depth => choose(
    [5, () => repeat(1 + below(2), () => simple(depth))],
    [4, () => pick(['p', 'div', '*', '*', '&', '&-a', 'n|a', '*|*', '|a']) +
      repeat(below(2), () => simple(depth))])
  const combinator = () => choose(
    [6, space],
    [4, () => gap() + pick(['>', '>', '+', '~', '||']) + gap()],
    [0.4, () => gap() + pick(['>>>', '/deep/ ']) + gap()])
  const selector = depth =>
    maybe(0.05, () => `>${gap()}`) + list(depth ? 2 : 3, () => compound(depth), combinator)
  const selectors = depth => list(chance(0.4) ? 3 : 1, () => selector(depth), comma)

  const term = () => choose(
    [6, () => pick(VALUES)],
    [3, () => pick(KEYFRAMES)],
    [2, () => `v-bind${maybe(0.1, space)}(${pick(EXPRESSIONS)})`],
    [0.5, comment])
  const value = () => list(3, term, () => choose([4, space], [2, comma], [0.3, comment]))
  const property = () => pick([
    'color', 'color', 'animation', 'animation', 'animation-name', '-webkit-animation', '*zoom',
    '-moz-animation-name', '_animation', 'Animation', '--a', '--animation', '$a',
  ])
  const declaration = () => choose(
    [12, () => `${property()}${maybe(0.1, gap)}:${gap()}${maybe(0.97, value)}` +
      maybe(0.15, () => gap() + pick(['!important', '! important', '!IMPORTANT'])) +
      maybe(0.1, gap)],
    [0.5, () => `--a:${gap()}{ b: ${value()}; }`])

  const frames = () => repeat(below(3), () =>
    `${gap()}${pick(['from', 'to', '50%', '12.5%, 80%'])}${gap()}{${gap()}${declaration()}}`)
  const atRule = depth => choose(
    [4, () => pick([
      '@media print', '@media (a: 1px) and (b)', '@media(a)', '@supports not (a: (b))', '@layer',
      '@container a (b > 1px)', '@scope (.a) to (.b)', '@font-face', '@starting-style',
    ]) + block(depth)],
    [3, () => `@${pick(['', '', '-webkit-'])}keyframes${space()}${maybe(0.1, comment)}` +
      `${pick(KEYFRAMES)}${gap()}{${frames()}${gap()}}`])
  const statement = () => pick(['@import "a.css"', '@import url(a.css) print', '@apply a b', '@a'])

  function items(depth) {
    const count = below(5)
    return Array.from({ length: count }, (_, index) => {
      const end = () => (index === count - 1 && chance(0.4) ? maybe(0.3, comment) : ';')
      return gap() + choose(
        [depth ? 7 : 0.2, () => declaration() + end()],
        [depth < 3 ? 6 - 3 * Math.sign(depth) : 0, () => selectors(0) + block(depth)],
        [depth < 3 ? 2 : 0, () => atRule(depth)],
        [0.5, () => statement() + end()],
        [0.7, comment],
        [0.3, () => ';'])
    }).join('') + gap()
  }
  const block = depth => `${gap()}{${items(depth + 1)}}`

  return maybe(0.02, () => '\ufeff') + items(0)
}

const SLIPS = [...'{}();:"\'[]@!,\\ \n*/', '/*', '*/', 'url(', '--', 'a']

// A slip of the keyboard: something put in, or left out.
export function withSlip({ below, chance, pick }, sheet) {
  const characters = [...sheet]
  const at = below(characters.length + 1)
  if (chance(0.5)) characters.splice(at, 0, pick(SLIPS))
  else characters.splice(at, 1 + below(3))
  return characters.join('')
}
