// Random small apps, as data. run.js gives their components the state that the templates use.
//
// An app is `{ components, steps }`, and a component `{ kind, children }`. A child is a text, or
// `{ tag, attributes, children }`. The first component is the root; each uses only later ones.
import { createDice } from '../fuzz/random.js'

const TAGS = ['app-root', 'part-a', 'part-b', 'part-c']
const SLOTS = ['default', 'head', 'foot']
const ALIASES = ['x', 'y', 'n', 'text', 'ряд', 'Date']

const CONSTANTS = ['1', "'c'", 'true', 'null', 'undefined', 'NaN', '1 + 1', '`t`', 'Math.PI > 3']
const REACTIVE = ['n', 'n % 2', 'text', 'flag', '!flag', 'a', 'b', 'list.length', 'box.n', 'this.n']
// Nothing tells Vue when these change.
const PLAIN = [
  'plain.n', 'plain.n % 2', 'count()', '_page.n', 'typeof pageGlobal', '!!$slots.head',
  'Object.keys($slots).join()', 'Object.keys($attrs).join()', 'Math?.tick?.()',
]
const CONDITIONS = ['flag', '!flag', 'n % 2', 'n % 3', 'plain.n % 2', '$slots.foot', 'true', 'a']
const SOURCES = ['list', 'list', '2', '[1, 2]', "'ab'", 'n % 3', '{ p: 1 }', 'plain.list', '[n, 7]']

const element = (tag, attributes = [], children = []) =>
  ({ tag, attributes: attributes.filter(Boolean), children })

// Each writer takes a place: `{ dice, level, depth, scope }`.
const inScope = (place, ...names) => ({ ...place, scope: [...place.scope, ...names] })

function value(place) {
  const { dice, scope } = place
  return dice.choose(
    [2, () => dice.pick(CONSTANTS)],
    [4, () => dice.pick(REACTIVE)],
    [3, () => dice.pick(PLAIN)],
    [scope.length && 5, () => dice.pick(scope)],
    [1, () => `[${value(place)}, ${value(place)}].join('-')`],
    [0.3, () => `((x, y = ${dice.pick(REACTIVE)}) => x + y)(${value(place)})`],
    [0.3, () => `JSON.stringify({ ${dice.pick(['flag', ...scope])} })`],
  )
}

const condition = place =>
  place.dice.chance(0.8) ? place.dice.pick(CONDITIONS) : value(place)

const handler = place => place.dice.pick([
  'n++', 'flag = !flag', 'bump', 'bump()', 'box.bump', 'plain.n++', '[bump, box.bump]', 'null',
  `log(${value(place)})`, `log(${value(place)}); n++`, `() => log(${value(place)})`,
  `$emit('ping', ${value(place)})`, "log(';')", 'log(typeof $event)', 'handlers', 'flag ? bump : 0',
  `function (e) { n++; log(${value(place)}) }`, 'function () { log(this.k) }.bind({ k: 5 })',
  'if (flag) return; n++', 'var k = n; box.n = k', '$forceUpdate()', '[n, box.n] = [box.n, n + 1]',
])

function sharedAttribute(place) {
  const { dice } = place
  return dice.pick([
    () => `:key="${value(place)}"`,
    () => `:key="${value(place)}"`,
    () => `ref="${dice.pick(['r', 's'])}"`,
    () => dice.pick([':ref="noteRef"', ':ref="e => noteRef(e)"', ":ref=\"'r' + n % 2\""]),
    () => `@click${dice.pick(['', '', '.stop', '.once', '.self'])}="${handler(place)}"`,
    () => `@click="${handler(place)}"`,
    () => `@vue:${dice.pick(['mounted', 'updated', 'before-update', 'unmounted'])}="log('vnode')"`,
    () => `:title="${value(place)}"`,
    () => dice.pick(['class="k"', 'style="top: 0"', 'id="i"', ':text', ':n=""']),
    () => `:class="[${value(place)}]"`,
    () => `:class="{ on: ${condition(place)} }"`,
    () => `:style="{ order: ${dice.pick(['1', 'n', 'plain.n'])} }"`,
    () => `v-show="${condition(place)}"`,
    () => dice.pick(['v-spy', 'v-spy=""', `v-spy:arg.m="${value(place)}"`]),
    () => dice.pick(['v-bind="box"', 'v-bind="$attrs"', 'v-bind="{ lang: 1 }"', ':[slot]="n"']),
    () => dice.pick(['v-on="{ click: bump }"', '@[event]="n++"']),
    () => dice.pick(['v-once', 'v-memo="[flag]"', 'v-memo="[]"', `v-memo="[${value(place)}]"`]),
  ])()
}

function attributes(place, own = () => sharedAttribute(place)) {
  const { dice } = place
  const written = Array.from({ length: dice.below(4) }, () =>
    dice.chance(0.4) ? own() : sharedAttribute(place))
  return [...new Map(written.map(text => [text.split('=')[0], text])).values()]
}

// Gives the directive, and the place inside it.
function loop(place) {
  const { dice } = place
  const name = dice.pick(ALIASES)
  return dice.choose(
    [4, () => [`v-for="${name} in ${dice.pick(SOURCES)}"`, inScope(place, name)]],
    [2, () => [`v-for="(${name}, i) of ${dice.pick(SOURCES)}"`, inScope(place, name, 'i')]],
    [1, () => [
      `v-for="{ id, label = ${dice.pick(['a', 'plain.n', ...place.scope])} } in records"`
        .replace('= label', '= a').replace('= id', '= a'),
      inScope(place, 'id', 'label'),
    ]],
  )
}

function slotDirective(place, name) {
  const outer = place.scope.filter(alias => alias !== 'v' && alias !== 'w')
  return place.dice.pick([
    [`#${name}`, place],
    [`#${name}=""`, place],
    [`#${name}="{ v }"`, inScope(place, 'v')],
    [`#${name}="{ w = ${place.dice.pick(['n', ...outer])} }"`, inScope(place, 'w')],
  ])
}

function slotTemplate(place, name) {
  const { dice } = place
  const [control, inside, slot] = dice.choose(
    [5, () => ['', place, name]],
    [2, () => [`v-if="${condition(place)}"`, place, name]],
    [1, () => ['', place, name === 'head' ? '[slot]' : name]],
    [1, () => ["v-for=\"y in ['head', slot]\"", inScope(place, 'y'), '[y]']],
  )
  const [directive, inner] = slotDirective(inside, slot)
  return element('template', [control, directive], children(inner))
}

function component(place) {
  const { dice, level } = place
  const later = TAGS.slice(level + 1)
  const written = attributes(place, () => dice.pick([
    `:a="${value(place)}"`, `:b="${value(place)}"`, 'a="s"', `@ping="${handler(place)}"`,
    `@other="${handler(place)}"`, 'v-model="text"', 'v-model:a.trim="box.text"',
  ]))
  const isDynamic = dice.chance(0.2)
  const choices = ['b', ...later].map(tag => `'${tag}'`)
  const is = dice.pick([`'${later[0]}'`, `flag ? ${dice.pick(choices)} : ${dice.pick(choices)}`])
  if (isDynamic) written.push(`:is="${is}"`)
  const content = dice.choose(
    [2, () => []],
    [4, () => children(place)],
    [2, () => {
      const [directive, inner] = slotDirective(place, 'default')
      written.push(directive)
      return children(inner)
    }],
    [3, () => SLOTS.filter(() => dice.chance(0.6)).map(name => slotTemplate(place, name))],
  )
  if (dice.chance(0.1)) written.push(':literal="[1]"')
  return element(isDynamic ? 'component' : dice.pick(later), written, content)
}

function builtIn(place) {
  const { dice, level } = place
  const child = () => element('p', attributes(place), children(place))
  const switched = () => ({ ...child(), attributes: [`v-if="${condition(place)}"`] })
  const kept = `:is="flag ? '${TAGS[level + 1]}' : '${TAGS.at(-1)}'"`
  return dice.choose(
    [1, () => element('transition', [':css="false"', '@enter="log(\'enter\')"'], [switched()])],
    [1, () => element('transition', [':css="false"'], [child()])],
    [1, () => element('teleport', ['to="#outside"', ':disabled="flag"'], children(place))],
    [1, () => element('suspense', [], [child()])],
    [1, () => element('svg', attributes(place), [element('g', attributes(place))])],
    [level + 1 < TAGS.length && 2, () =>
      element('keep-alive', [], [element('component', [kept], children(place))])],
  )
}

const field = place => element('input', [
  place.dice.pick([
    'v-model="text"', 'v-model.lazy="box.text"', 'v-model="plain.text"', ':value="\'fixed\'"',
    'value="first"', 'type="checkbox" v-model="flag"', 'type="radio" :value="1" v-model="n"',
    'type="checkbox" :checked="true"', ':value="text" @input="text = $event.target.value"',
  ]),
  place.dice.maybe(0.3, () => `:key="${value(place)}"`),
  place.dice.maybe(0.3, () => `@click="${handler(place)}"`),
])

const outlet = place => element('slot', [
  place.dice.pick(['', '', 'name="head"', 'name="foot"', ':name="slot"']),
  place.dice.maybe(0.6, () => `:v="${value(place)}"`),
], place.dice.chance(0.3) ? children(place) : [])

const bareElement = place => place.dice.choose(
  [5, () => element(place.dice.pick(['div', 'span']), attributes(place), children(place))],
  [1, () => element('i', [], ['still'])],
  [0.3, () => element('u', [`v-${place.dice.pick(['text', 'html'])}="${value(place)}"`])],
  [1, () => field(place)],
  [place.level + 1 < TAGS.length && 6, () => component(place)],
  [place.level && 4, () => outlet(place)],
  [1, () => builtIn(place)],
)

// An element, or a <template> around several, with one more directive.
function controlled(place, directive, key = '') {
  if (place.dice.chance(0.25)) {
    // The compilers refuse a key on the child of a <template v-for>.
    const content = children(place).map(child => child.tag ? withoutKey(child) : child)
    return element('template', [directive, key], content)
  }
  const bare = key ? withoutKey(bareElement(place)) : bareElement(place)
  return element(bare.tag, [directive, key, ...bare.attributes], bare.children)
}

const withoutKey = node =>
  ({ ...node, attributes: node.attributes.filter(text => !text.startsWith(':key')) })

function repeated(place) {
  const [directive, inner] = loop(place)
  const alias = inner.scope.at(-1)
  const key = place.dice.pick(['', `:key="${alias}"`, `:key="${alias} + '/' + n"`])
  return controlled(inner, directive, key)
}

function branches(place) {
  const { dice } = place
  return [
    `v-if="${condition(place)}"`,
    dice.maybe(0.2, () => `v-else-if="${condition(place)}"`),
    dice.maybe(0.4, () => dice.pick(['v-else', 'v-else=""'])),
  ].filter(Boolean).map(directive => controlled(place, directive))
}

function children(outer) {
  const place = { ...outer, depth: outer.depth - 1 }
  const { dice } = place
  const room = place.depth >= 0
  return Array.from({ length: dice.pick([1, 1, 2]) }, () => dice.choose(
    [outer.isTop ? 0.5 : 3, () => `{{ ${value(place)} }}`],
    [0.7, () => dice.pick(['word', '<!--note-->'])],
    [room && 4, () => bareElement({ ...place, isTop: false })],
    [room && 3, () => repeated({ ...place, isTop: false })],
    [room && 1.5, () => branches({ ...place, isTop: false })],
  )).flat()
}

const ACTIONS =
  ['n', 'n', 'flag', 'list', 'text', 'slot', 'plain', 'force', 'click', 'click', 'type']

export function makeApp(seed, index) {
  const dice = createDice(seed, index)
  return {
    components: TAGS.map((tag, level) => ({
      tag,
      kind: dice.chance(0.9) ? 'template' : dice.pick(['by hand', 'from setup']),
      children: children({ dice, level, depth: [3, 2, 2, 1][level], scope: [], isTop: true }),
    })),
    // A step acts on the instance or the element with this number, counting round.
    steps: Array.from({ length: 8 }, () =>
      [dice.pick(ACTIONS), dice.chance(0.5) ? 0 : dice.below(60)]),
  }
}

function markup(node) {
  if (!node.tag) return node
  const content = node.children.map(markup).join('')
  // On purpose, a literal prop does not render a component again unless that has slots.
  const hasSlots = content.replaceAll('<!--note-->', '')
  const written = node.attributes.filter(text => hasSlots || !text.startsWith(':literal'))
  const start = `<${[node.tag, ...written].join(' ')}>`
  return node.tag === 'input' ? start : `${start}${content}</${node.tag}>`
}

// What run.js takes, and what a report shows.
export const withTemplates = ({ components, steps }) => ({
  components: components.map(({ tag, kind, children }) =>
    ({ tag, kind, template: children.map(markup).join('') || '<hr>' })),
  steps,
})
