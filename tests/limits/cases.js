// Inputs at each limit and past it. Both kinds of worker load this, so it imports nothing of Node.
//
// A case has a `template(compile)`, `options` and `tree` ('parse' or 'transformed'), and expects
// either `limit`, a pattern for the RangeError's message, or that the result holds the name "core".
// With `isLean`, the lean module has to give the same code.

export const MiB = 2 ** 20
const HUGE = 100_000

const TEMPLATE_SIZE = /Template size limit of 8 MiB/
const CODE_SIZE = /code size limit of 64 MiB/
const MEMORY = /memory limit of 1 GiB/
const ELEMENT_DEPTH = /Element depth limit of 256/
const EXPRESSION_DEPTH = /Expression nesting depth limit of 128/

const prefixed = { prefixIdentifiers: true }
const module = { mode: 'module', hoistStatic: true, cacheHandlers: true }
const ssr = { ssr: true }
const vapor = { vapor: true }

const nest = (count, [before, after = ''], core) =>
  before.repeat(count) + core + after.repeat(count)

export const cases = new Map()
const add = (name, template, rest) => cases.set(name, { template, ...rest })

// The size counts UTF-8 bytes.
for (const [character, bytes] of [['a', 1], ['é', 2], ['名', 3], ['\ud800', 3], ['😀', 4]]) {
  const ofSize = size => () =>
    `{{core}}${character.repeat((size - 8) / bytes)}${'a'.repeat((size - 8) % bytes)}`
  const name = JSON.stringify(character)
  add(`8 MiB of ${name}`, ofSize(8 * MiB))
  add(`8 MiB and a byte of ${name}`, ofSize(8 * MiB + 1), { limit: TEMPLATE_SIZE })
}
add('a template of 100 MiB', () => 'a'.repeat(100 * MiB), { limit: TEMPLATE_SIZE })

// The server writes the scope id into every tag.
const longScopeId = { ssr: true, scopeId: 'a'.repeat(MiB) }
const withCodeOf = size => (compile) => {
  const template = padding => `<p>{{ core }}${'<br>'.repeat(62)}${'a'.repeat(padding)}</p>`
  return template(1 + size - compile(template(1), longScopeId).code.length)
}
add('64 MiB of code', withCodeOf(64 * MiB), { options: longScopeId, length: 64 * MiB })
add('64 MiB and a byte of code', withCodeOf(64 * MiB + 1), {
  options: longScopeId,
  limit: CODE_SIZE,
})

// The server copies the children of each component. The memory reached shows where the limit is.
const copied = (depth, count) => () => nest(depth, ['<C>', '</C>'], '<p :a="b"/>'.repeat(count))
add('more than 1 GiB of memory', copied(200, HUGE), {
  options: ssr,
  limit: MEMORY,
  leastMemory: 1000 * MiB,
})
add('8 MiB of the smallest elements', () => `{{core}}${'<br>'.repeat(2 * MiB - 2)}`, {
  options: ssr,
  leastMemory: 128 * MiB,
})
add('250 nested components on the server', copied(250, 1), { options: ssr, limit: CODE_SIZE })

const MODES = {
  'default options': {},
  'a module': { options: module },
  'a source map': { options: { ...module, sourceMap: true } },
  'the server': { options: ssr },
  'Vapor': { options: vapor },
  'the parse tree': { options: prefixed, tree: 'parse' },
  'the transformed tree': { options: module, tree: 'transformed' },
}

for (const [mode, rest] of Object.entries(MODES)) {
  const tags = count => () => nest(count, ['<div>', '</div>'], '{{ core }}')
  add(`256 nested tags, ${mode}`, tags(256), rest)
  add(`257 nested tags, ${mode}`, tags(257), { ...rest, limit: ELEMENT_DEPTH })
  add(`${HUGE} nested tags, ${mode}`, tags(HUGE), { ...rest, limit: ELEMENT_DEPTH })
}
add(`${HUGE} unclosed tags`, () => '<p>'.repeat(HUGE), { limit: ELEMENT_DEPTH })
add('256 nested static tags', () => nest(256, ['<b id="a">', '</b>'], 'core'), { options: module })

// Each gives a handler of the given depth.
const inType = (...wrapper) => count => `core as ${nest(count, wrapper, 'T')}`
const inValue = (...wrapper) => count => nest(count, wrapper, 'core')
const NESTINGS = {
  'parentheses': inValue('(', ')'),
  'arrays': inValue('[', ']'),
  'objects': inValue('{a:', '}'),
  'calls': inValue('a(', ')'),
  'indices': inValue('a[', ']'),
  'template literals': inValue('`${', '}`'),
  'negations': inValue('!'),
  'constructions': inValue('new '),
  'arrows': inValue('a => '),
  'ternaries in the middle': inValue('a ? ', ' : b'),
  'assignments': inValue('a = '),
  'powers': inValue('a ** '),
  'blocks': count => nest(count, ['{', '}'], 'core;'),
  'patterns': count => `(${nest(count - 1, ['[', ']'], 'a')}) => core`,
  'generics': inType('A<', '>'),
  'tuple types': inType('[', ']'),
}
for (const [name, write] of Object.entries(NESTINGS)) {
  const handler = count => () => `<p @a="${write(count)}"/>`
  const tooDeep = { options: prefixed, limit: EXPRESSION_DEPTH }
  add(`128 nested ${name}`, handler(128), { options: prefixed })
  add(`128 nested ${name}, Vapor`, handler(128), { options: vapor })
  add(`129 nested ${name}`, handler(129), tooDeep)
  add(`${HUGE} nested ${name}`, handler(HUGE), tooDeep)
}

// Every other way in which the grammar can call itself.
const RECURSIONS = {
  'functions': inValue('function () { return ', '}'),
  'function declarations': count => nest(count, ['function f() {', '}'], ';'),
  'defaults': inValue('(a = ', ') => 1'),
  'base classes': inValue('class extends ', ' {}'),
  'class fields': inValue('class { a = ', '}'),
  'casts': inValue('<T>'),
  'awaits': count => `async () => ${nest(count, ['await '], 'a')}`,
  'yields': count => `function* () { ${nest(count, ['yield '], 'a')} }`,
  'spreads': inValue('[...', ']'),
  'ifs': count => nest(count, ['if (a) '], ';'),
  'loops': count => nest(count, ['for (;;) '], ';'),
  'declared patterns': count => `let ${nest(count, ['{a:', '}'], 'a')} = b;`,
  'function types': inType('() => '),
  'object types': inType('{a:', '}'),
  'unclosed parentheses': count => '('.repeat(count),
}
for (const [name, write] of Object.entries(RECURSIONS)) {
  add(`${HUGE} nested ${name}`, () => `<p @a="${write(HUGE)}"/>`, {
    options: prefixed,
    limit: EXPRESSION_DEPTH,
  })
}

// Chains have no limit.
const CHAINS = {
  'a + b + …': count => `${'a + '.repeat(count)}core`,
  'a || b && …': count => `${'a || b && '.repeat(count)}core`,
  'a.b.c…': count => `core${'.b'.repeat(count)}`,
  'a?.[b]()…': count => `core${'?.[b]()'.repeat(count)}`,
  'a, b, …': count => `${'a, '.repeat(count)}core`,
  '[a<b, a<b, …]': count => `[${'a<b, '.repeat(count)}core]`,
  'a ? b : …': inValue('a ? b : '),
  'A extends B ? C : …': inType('A extends B ? C : '),
  'a as T as T…': count => `core${' as T'.repeat(count)}`,
}
for (const [name, write] of Object.entries(CHAINS)) {
  add(`${HUGE} links of ${name}`, () => `<p :a="${write(HUGE)}"/>`, { options: module })
  add(`${HUGE} links of ${name}, Vapor`, () => `<p :a="${write(HUGE)}"/>`, { options: vapor })
}
add(`${HUGE} links of a constant 'a' + 'a' + …`, () =>
  `<div>${'<p id="a"/>'.repeat(4)}<p :id="${"'a' + ".repeat(HUGE)}'core'"/></div>`, {
  options: module,
})

// On the client, each branch is indented more than the last, so the code grows with the square.
const branches = count => () =>
  `<p v-if="a"/>${'<p v-else-if="a"/>'.repeat(count)}<p v-else>{{ core }}</p>`
const slotBranches = count => () => `<C><template #a v-if="a"/>${
  '<template #a v-else-if="a"/>'.repeat(count)}<template #a v-else>{{ core }}</template></C>`
for (const [name, write] of Object.entries({ branches, 'slot branches': slotBranches })) {
  add(`2000 ${name}`, write(2000), { options: module })
  add(`${HUGE} ${name}`, write(HUGE), { options: module, limit: CODE_SIZE })
  add(`2000 ${name}, Vapor`, write(2000), { options: vapor })
}
add(`${HUGE} branches on the server`, branches(HUGE), { options: ssr })
add(`${HUGE} branches, Vapor`, branches(HUGE), { options: vapor })
add(`${HUGE} slot branches, Vapor`, slotBranches(HUGE), { options: vapor, limit: CODE_SIZE })
add('64 MiB of Vapor', () => nest(200, ['<C>', '</C>'], '<C/>'.repeat(2 * HUGE)), {
  options: vapor,
  limit: CODE_SIZE,
})

// The most stack that a template can ask for: the deepest expression in the deepest element.
const deepestExpression = `{{ ${nest(128, ['a(', ')'], 'core')} }}`
const everything = 'v-if="a" v-for="b in c" v-foo v-memo="[a]"'
const MIXES = {
  'elements in loops in branches': [256, `<div ${everything}>`, '</div>'],
  'later branches': [255, '<template v-if="a"/><div v-else v-for="b in c">', '</div>'],
  'slot fallbacks': [256, '<slot v-if="a" v-for="b in c">', '</slot>'],
  'components with scoped slots': [256, `<C ${everything} #a="{ d }">`, '</C>'],
  'components with conditional scoped slots':
    [128, `<C ${everything}><template #a="{ d }" v-if="e">`, '</template></C>'],
  'components with looped slots':
    [128, `<C ${everything}><template #[e]="{ d }" v-for="e in f">`, '</template></C>'],
}
for (const [name, [count, ...wrapper]] of Object.entries(MIXES)) {
  for (const [mode, rest] of Object.entries(MODES)) {
    // On the server, the code grows with the cube of the components' depth.
    const limit = rest.options?.ssr && name.startsWith('components') ? CODE_SIZE : undefined
    const template = () => nest(count, wrapper, deepestExpression)
    add(`the deepest ${name}, ${mode}`, template, { ...rest, limit })
  }
  add(`the deepest ${name}, lean`, () => nest(count, wrapper, deepestExpression), {
    options: { ...prefixed, hoistStatic: true }, isLean: true,
  })
}
