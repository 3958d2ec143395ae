// Random expressions and statements, over so few names that they often hide each other.

export const NAMES = 'a b foo bar v count state items Child vFocus onDone é $x'.split(' ')
export const VUE = 'ref reactive computed shallowRef toRef customRef useTemplateRef'.split(' ')
const LITERALS = ['1', "'s'", '`t`', 'true', 'null', '2n', '/r/', '-1', '0x10', 'undefined']

export const list = (dice, most, write, separator = ', ') =>
  Array.from({ length: dice.below(most + 1) }, () => write()).join(separator)

// In a `context`, `awaits` says whether `await` may stand there, and `name` gives what to read.
export function createCode(dice, isTs) {
  const { pick, choose, maybe, chance } = dice
  const name = () => pick(NAMES)
  const typed = (probability = 0.2) => maybe(isTs ? probability : 0, () => ': any')
  const cast = code =>
    (isTs && chance(0.1) ? pick([`${code} as any`, `${code}!`, `<any>${code}`]) : code)

  function func(depth, context) {
    const plain = { ...context, awaits: false }
    const parameter = maybe(0.5, () => pattern(1, name, plain) + typed())
    return pick([
      () => `(${parameter}) => (${expression(depth, plain)})`,
      () => `(${parameter}) => ${block(depth, plain)}`,
      () => `async function (${parameter}) ${block(depth, { ...context, awaits: true })}`,
      () => `class { ${name()} = ${expression(0, plain)}; m(${parameter}) ${block(0, plain)} }`,
    ])()
  }

  function expression(depth, context) {
    const read = context.name
    const inner = () => expression(depth - 1, context)
    const member = () => pick([read(), `${name()}: ${inner()}`, `[${read()}]: 1`, `...${read()}`])
    const awaited = () => pick([`f(${inner()})`, `(${inner()})`, '/* c */ f()', 'await g', read()])
    return choose(
      [4, () => cast(pick(LITERALS))],
      [4, () => cast(read())],
      [depth && 2, () => cast(`${pick([...VUE, 'use', 'r'])}(${inner()})`)],
      [depth && 1, () => `((${inner()}) ${pick(['+', '&&', '??', '<', ','])} (${inner()}))`],
      [depth && 0.5, () => `${pick(['!', 'typeof ', '-'])}(${inner()})`],
      [depth && 0.5, () => `!(${inner()}) ? (${inner()}) : ${inner()}`],
      [depth && 0.5, () => `\`a\${${inner()}}\``],
      [depth && 1, () => `[${list(dice, 2, inner)}]`],
      [depth && 1, () => `({ ${list(dice, 3, member)} })`],
      [depth && 1, () => read() + pick(['.a', '?.b', '[foo]', '?.()', '`t`'])],
      [depth && 0.2, () => "import('./lazy')"],
      [depth && 1.7, () => `(${func(depth - 1, context)})`],
      [depth && context.awaits && 1.5, () => `await ${awaited()}`],
    )
  }

  function pattern(depth, declare, context) {
    const fallback = () => maybe(0.2, () => ` = ${expression(0, context)}`)
    const part = () => pattern(depth - 1, declare, context) + fallback()
    const property = () => (chance(0.4) ? `k: ${part()}` : declare() + fallback())
    const rest = () => maybe(0.3, () => `, ...${declare()}`)
    return choose(
      [6, declare],
      [depth && 1, () => `{ ${property()}${rest()} }`],
      [depth && 1, () => `[${maybe(0.2, () => ', ')}${part()}${rest()}]`],
    )
  }

  // Gives each name once, so that a scope declares nothing twice.
  function declarer() {
    const left = [...NAMES]
    let count = 0
    return () =>
      (left.length && chance(0.8) ? left.splice(dice.below(left.length), 1)[0] : `n${count++}`)
  }

  function block(depth, context) {
    const declare = declarer()
    return `{ ${list(dice, 3, () => statement(depth, declare, context), ';\n')} }`
  }

  function statement(depth, declare, context) {
    const value = () => expression(depth + 1, context)
    const body = (awaits = context.awaits) => block(depth - 1, { ...context, awaits })
    const declarator = () => `${pattern(2, declare, context)}${typed()} = ${value()}`
    const declarators = () => declarator() + maybe(0.2, () => `, ${declarator()}`)
    const otherwise = () => maybe(0.5, () => ` else ${context.awaits ? 'await x' : body()}`)
    const flat = () => list(dice, 2, () => statement(0, declare, context), ';')
    return choose(
      [6, () => `${pick(['const', 'const', 'const', 'let'])} ${declarators()}`],
      [0.5, () => `let ${declare()}`],
      [2, () => value().replace(/^[[(`/<-]/, 'void $&')],
      [context.awaits && 1, () => `await f(${value()})${maybe(0.2, () => '.then()')}`],
      [depth && 1, () => `function ${declare()}(${maybe(0.5, name)}) ${body(false)}`],
      [0.3, () => `class ${declare()} {}`],
      [depth && 1, () => `if (${value()}) ${body()}${otherwise()}`],
      [depth && 0.5, () => `for (const ${name()} of ${value()}) f(${value()})`],
      [depth && 0.3, () => `try ${body()} catch (${name()}) { f(${value()}) }`],
      [depth && 0.3, () => `switch (${value()}) { case 1: ${flat()} }`],
      [0.1, () => context.name() + pick([' = 1', '++', '.x = 1'])],
      [0.1, () => `${pick(['watch', 'toRef'])}(${cast(context.name())})`],
    )
  }

  return { expression, statement, declarer, cast, typed, name }
}
