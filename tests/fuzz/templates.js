// A grammar of templates for the differential fuzzer. Each has a few hundred bytes.
import { mutateCode, randomExpression, randomParameters, randomStatements } from './expressions.js'
import { randomDelimiters, randomOptions, randomTree } from './options.js'
import * as the from './vocabulary.js'

const quote = text => `"${text.replaceAll('"', '&quot;')}"`

function createWriter(dice, [open, close] = ['{{', '}}']) {
  const { below, chance, choose, maybe, pick, random, repeat } = dice
  // One fault hides much of what follows it, so most templates have none.
  const faults = chance(0.25) ? 1 : 0
  let elementsLeft = 2 + below(6)

  const constant = () => pick(chance(0.95) ? the.CONSTANTS : the.UNFOLDED_CONSTANTS)
  const expression = () => choose(
    [10, () => pick(the.NAMES)],
    [8, () => pick(the.SHORT_EXPRESSIONS)],
    [4, constant],
    [0.5, () => randomExpression(random)],
    [faults, () => pick(the.BAD_EXPRESSIONS)],
  )
  const handler = () => choose(
    [20, expression],
    [2, () => pick(['a(); b()', 'count++;', 'if (a) { b = item };'])],
    [0.5, () => pick(the.RARE_STATEMENTS)],
    [0.5, () => randomStatements(random)],
  )

  function value(text) {
    if (chance(0.92) || /['"]/.test(text)) return `=${quote(text)}`
    return /^[\w.]+$/.test(text) ? `=${text}` : `='${text}'`
  }
  const modifiers = (names, probability) =>
    maybe(probability, () => repeat(1 + below(3), () => `.${pick(names)}`))
  const argument = names =>
    (chance(0.88) ? pick(names) : `[${pick(['a', 'item', 'a.b', 'a+b', '\'a\'', 'a[0]'])}]`)

  function plainAttribute(names = the.ATTRIBUTES) {
    const name = pick(names)
    return name + maybe(0.88, () => value(pick(name === 'style' ? the.STYLES : the.VALUES)))
  }
  const binding = () => pick([':', ':', ':', ':', ':', 'v-bind:', '.']) + argument(the.ATTRIBUTES) +
    modifiers(the.BIND_MODIFIERS, 0.1) + maybe(0.93, () => value(expression()))
  const listener = () => pick(['@', '@', 'v-on:']) + argument(the.EVENTS) +
    modifiers(the.EVENT_MODIFIERS, 0.4) + maybe(0.95, () => value(handler()))
  const model = () => `v-model${maybe(0.3, () => `:${argument(['a', 'foo-bar', 'modelValue'])}`)}` +
    modifiers(the.MODEL_MODIFIERS, 0.3) + value(expression())
  const customDirective = () => pick(the.CUSTOM_DIRECTIVES) +
    maybe(0.4, () => `:${argument(['a', 'b-c'])}`) + modifiers(the.MODEL_MODIFIERS, 0.3) +
    maybe(0.6, () => value(expression()))
  const loop = () =>
    `v-for${value(pick(the.LOOP_HEADS) + pick([' in ', ' in ', ' of ', '\n in  ']) + expression())}`
  const key = () => pick([':key="item"', ':key="a"', 'key="a"', ':key="1"', ':key', 'key'])
  const parameters = () => (chance(0.95) ? pick(the.SLOT_PARAMETERS) : randomParameters(random))
  const slot = () =>
    (chance(0.15) ? 'v-slot' : pick(['#', '#', 'v-slot:']) + pick(the.SLOT_NAMES)) +
    maybe(0.5, () => value(parameters()))

  const attribute = isComponent => choose(
    [10, plainAttribute],
    [12, binding],
    [6, listener],
    [isComponent ? 3 : 0.5, model],
    [3, () => pick(['v-bind', 'v-bind', 'v-on']) + value(expression())],
    [3, () => pick(['v-show', 'v-show', 'v-html', 'v-text']) + value(expression())],
    [2, customDirective],
    [2, () => pick(['v-once', 'v-once', 'v-memo="[a]"', 'v-memo="[item]"', 'v-pre', 'v-cloak'])],
    [3, loop],
    [2, () => `v-if${value(expression())}`],
    [2, key],
    [isComponent ? 2 : 0, slot],
    [3 * faults, () => pick(the.BAD_ATTRIBUTES)],
    [faults, () => pick(['v-else', slot()])],
  )

  function attributes(tag, isComponent, given) {
    const own = the.OWN_ATTRIBUTES.get(tag.toLowerCase())
    const length = pick([0, 0, 1, 1, 1, 2, 2, 4])
    const list = Array.from({ length }, () => attribute(isComponent))
    if (own) given = [...given, ...Array.from({ length: below(4) }, () => pick(own))]
    for (const text of given) list.splice(below(list.length + 1), 0, text)
    return (faults ? list : [...new Map(list.map(text => [text.split('=')[0], text])).values()])
      .map(text => (chance(0.9) ? ' ' : pick(the.BLANKS)) + text)
      .join('')
  }

  const anyTag = parent => choose(
    [the.OWN_CHILDREN.has(parent) ? 60 : 0, () => pick(the.OWN_CHILDREN.get(parent))],
    [9, () => pick(the.HTML_TAGS)],
    [3, () => pick(the.VOID_TAGS)],
    [1.5, () => pick(the.FOREIGN_TAGS)],
    [5, () => pick(the.COMPONENTS)],
    [3, () => pick(the.BUILT_INS)],
    [2, () => pick(['slot', 'slot', 'slot', 'select', 'textarea', 'component'])],
  )

  function element(tag, ...given) {
    elementsLeft--
    const isComponent = the.COMPONENTS.includes(tag) || the.BUILT_INS.includes(tag)
    const isBare = tag === 'template' && given.length && chance(0.8)
    const start = `<${tag}${isBare ? ` ${given.join(' ')}` : attributes(tag, isComponent, given)}`
    if (the.VOID_TAGS.includes(tag)) return start + pick(['>', '/>'])
    if (chance(0.15)) return `${start}/>`
    const content = isComponent && chance(0.45) ? slots() : children(tag)
    const end = faults && chance(0.1) ? pick(['', `</${tag.toUpperCase()} >`]) : `</${tag}>`
    return `${start}>${content}${end}`
  }

  const gap = () => maybe(0.3, () => pick(the.BLANKS)) + maybe(0.1, () => pick(the.COMMENTS))

  function branches(write) {
    const branch = directive => write(directive, ...chance(0.15) ? [key()] : [])
    return branch(`v-if${value(expression())}`) +
      repeat(pick([0, 0, 1, 2]), () => gap() + branch(`v-else-if${value(expression())}`)) +
      maybe(0.5, () => gap() + branch('v-else'))
  }

  const slots = () => repeat(1 + below(3), () => gap() + choose(
    [6, () => element('template', slot())],
    [2, () => branches((...given) => element('template', slot(), ...given))],
    [1, () => element('template', slot(), loop())],
    [2, child],
  ))

  const interpolation = (write = expression) =>
    open + maybe(0.7, () => ' ') + write() + maybe(0.7, () => ' ') + close

  function staticNode(depth) {
    const tag = pick(chance(0.85) ? ['p', 'b', 'div'] : [...the.HTML_TAGS, 'svg', 'math', 'br'])
    const props = repeat(pick([0, 1, 1, 1, 1, 1, 2]), () => ` ${choose(
      [24, () => plainAttribute(the.STATIC_ATTRIBUTES)],
      [10, () => `:${pick(the.STATIC_ATTRIBUTES)}${value(constant())}`],
      [2, () => pick(['v-html', 'v-text']) + value(constant())],
      [1, attribute],
    )}`)
    if (tag === 'br' || chance(0.5)) return `<${tag}${props}/>`
    const content = repeat(1 + below(2), () => choose(
      [4, () => pick(the.TEXTS)],
      [2, () => interpolation(constant)],
      [depth, () => staticNode(depth - 1)],
      [1, gap],
    ))
    return `<${tag}${props}>${content}</${tag}>`
  }

  // Around the sizes at which stringification starts.
  const staticRun = () => (chance(0.15)
    ? repeat(17 + below(6), () => pick(['<br>', '<br>', '<i/>', 'a<br>']))
    : repeat(4 + below(4), () => staticNode(2) + maybe(0.2, gap)))

  function child(parent) {
    const room = elementsLeft > 0 ? 1 : 0
    const holder = () => (chance(0.35) ? 'template' : anyTag(parent))
    return choose(
      [12 * room, () => element(anyTag(parent))],
      [3 * room, () => branches((...given) => element(holder(), ...given))],
      [2 * room, () => element(holder(), loop(), ...chance(0.5) ? [key()] : [])],
      [0.3 * room, staticRun],
      [3, () => pick(the.TEXTS)],
      [3, interpolation],
      [2, () => pick(the.BLANKS)],
      [1, () => pick(the.COMMENTS)],
      [2 * faults, () => pick(the.BAD_MARKUP)],
    )
  }

  const children = parent => repeat(pick([0, 1, 1, 1, 2, 2, 3]), () => child(parent))

  return {
    markup: () => repeat(pick([1, 1, 1, 2, 3]), child),
    statics: () => choose(
      [1, staticRun],
      [3, () => `<div ${maybe(0.3, attribute)}>${staticRun()}${maybe(0.4, child)}</div>`],
      [1, () => `<p @a="a">${staticRun()}</p><p v-if="a">${staticRun()}${child()}</p>`],
    ),
  }
}

// One piece of JavaScript in one of the places that take it.
function scriptTemplate({ choose, pick, random }, edit) {
  const code = write => quote(edit(write(random)).replaceAll('&', '&amp;'))
  return choose(
    [4, () => `<p :a=${code(randomExpression)}/>`],
    [3, () => `<Foo ${pick(['@a', '@a', 'v-model', 'v-if'])}=${code(randomExpression)}/>`],
    [1, () => `<p v-for="item in list" @a=${code(randomExpression)}/>`],
    [1, () => `{{ ${edit(randomExpression(random))} }}`],
    [3, () => `<p @a=${code(randomStatements)}/>`],
    [2, () => `<Foo #a=${code(randomParameters)}>{{ v0 + v1 + a }}</Foo>`],
  )
}

export function grammarCase(dice) {
  const finish = (template, delimiters, overrides) => {
    const options = { ...randomOptions(dice, template, delimiters), ...overrides }
    return { template, options, tree: randomTree(dice, options) }
  }
  const delimiters = randomDelimiters(dice)
  const writer = createWriter(dice, delimiters)
  const prefixed = { prefixIdentifiers: true }
  return dice.choose(
    [66, () => finish(writer.markup(), delimiters)],
    [10, () => finish(writer.statics(), delimiters, { hoistStatic: true, ssr: undefined })],
    [12, () => finish(scriptTemplate(dice, code => code), undefined, dice.chance(0.7) && prefixed)],
    [12, () => ({
      template: scriptTemplate(dice, code => mutateCode(dice.random, code)),
      options: prefixed,
    })],
  )
}
