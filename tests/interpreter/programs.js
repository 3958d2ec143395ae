// A grammar of small programs that run, end, and leave a trace. They see the names of world.js.
// It steers clear of the places where V8 departs from the standard, each marked with "V8".

const words = text => text.split(' ')

const VARIABLES = words('a b c a b c o list')
const DECLARED = words('x y z a')
const KEYS = words('p q r n length name')
const LITERALS = [
  ...words('0 1 2 3 1.5 0x1f 0b11 0o7 1_0 1e2 true false null undefined 5n this'),
  ...words("'' 'p' '2' '\\n\\x41\\u{1F600}é' `t` /p+/g"),
]
const BINARY = words('+ + - * / % ** & | ^ << >> >>> < > <= >= == != === !== in instanceof')
const ASSIGNMENTS = words('= = = = += -= *= %= **= <<= >>>= |= &&= ||= ??=')
const PREFIXES = words('! - + ~ typeof void')

class Writer {
  depth = 0
  labels = 0
  functions = []
  // What the place allows.
  place = { awaits: false, breaks: [], continues: [] }

  constructor(dice) {
    Object.assign(this, dice)
    this.deepest = 2 + dice.below(4)
  }

  // Follows one of the rules that apply, or the first of them once the text is deep enough.
  rule(...rules) {
    if (this.depth >= this.deepest) return rules[0]()
    this.depth++
    const text = this.pick(rules.filter(Boolean))()
    this.depth--
    return text
  }

  within(changes, write) {
    const outer = this.place
    this.place = { ...outer, ...changes }
    const text = write()
    this.place = outer
    return text
  }

  several(write, separator = ', ') {
    return Array.from({ length: this.below(4) }, write).join(separator)
  }

  name() {
    return this.pick(this.chance(0.12) ? DECLARED : VARIABLES)
  }

  key() {
    return this.rule(() => this.pick(KEYS), () => this.pick(KEYS),
      () => this.pick(["'a-b'", '1', '0x10']), () => `[${this.value()}]`)
  }

  writable() {
    return this.rule(
      () => this.name(),
      () => `${this.pick(['o', 'spy', 'frozen', 'list'])}.${this.pick(KEYS.slice(0, 4))}`,
      () => `${this.pick(['o', 'spy'])}[log(${this.pick(["'p'", "'q'", '1'])})]`,
      () => `log(${this.pick(['o', 'spy', "'text'"])}).p`)
  }

  // `leaf` writes a name or a place.
  // V8 finds the place for an object's first property too early, and that for its rest too late.
  // So those are always a `name`.
  pattern(leaf, name = leaf) {
    const element = () => this.pattern(leaf, name) + this.maybe(0.4, () => ` = ${this.value()}`)
    const property = (_, index) => `${this.key()}: ${index || leaf === name ? element() : name()}`
    const list = (write, rest) => [...Array.from({ length: this.below(3) }, write),
      ...this.chance(0.3) ? [`...${rest()}`] : []].join(', ')
    return this.rule(leaf, leaf,
      () => `[${list(() => this.maybe(0.85, element), () => this.pattern(leaf, name))}]`,
      () => `{ ${list(property, name)} }`)
  }

  // Each name at most once.
  declarer() {
    const names = [...DECLARED]
    let extra = 0
    return () => names.splice(this.below(names.length), 1)[0] ?? `v${extra++}`
  }

  items() {
    return this.several(() => (this.chance(0.15) ? `...${this.iterable()}` : this.value()))
  }

  iterable() {
    return this.rule(() => 'list', () => 'counter()', () => `[${this.items()}]`, () => "'ab'")
  }

  structure() {
    return this.rule(() => 'list', () => 'spy', () => this.iterable(), () => this.value())
  }

  // From the parameters to the end of the body.
  signature(isAsync, arrow = '') {
    const leaf = this.declarer()
    const parameter = () => this.pattern(leaf) + this.maybe(0.2, () => ` = ${this.value()}`)
    const parameters = this.within({ awaits: false }, () =>
      [this.several(parameter), this.maybe(0.15, () => `...${leaf()}`)].filter(Boolean).join(', '))
    const body = this.within({ awaits: isAsync, breaks: [], continues: [] }, () => (
      arrow && this.chance(0.6) ? `(${this.value()})` : this.block(!parameters)))
    return `(${parameters}) ${arrow} ${body}`
  }

  callable() {
    const isAsync = this.chance(0.25)
    const prefix = isAsync ? 'async ' : ''
    return this.chance(0.6)
      ? prefix + this.signature(isAsync, '=>')
      : `${prefix}function ${this.maybe(0.3, () => this.pick(DECLARED))}${this.signature(isAsync)}`
  }

  member() {
    return this.rule(
      () => `${this.key()}: ${this.value()}`,
      () => `${this.key()}: ${this.callable()}`,
      () => this.name(),
      () => `...${this.structure()}`,
      () => `${this.key()}${this.signature(false)}`,
      () => `async ${this.key()}${this.signature(true)}`,
      () => `get ${this.pick(KEYS)}() { return log(${this.pick(LITERALS)}) }`,
      () => `set ${this.pick(KEYS)}(x) { log(x) }`)
  }

  // V8 puts accessors last in a literal that starts with a spread.
  members() {
    return this.several(() => this.member()).replace(/^(?=\.\.\.[^]*[gs]et )/, 'n: 0, ')
  }

  chain() {
    const link = () => this.pick([
      () => `.${this.pick(KEYS)}`, () => `?.${this.pick(KEYS)}`, () => `?.${this.pick(KEYS)}`,
      () => `?.[${this.value()}]`, () => `[${this.value()}]`,
      () => `${this.pick(words('.who ?.who .r ?.r .who?. .n?. ?.r?.'))}(${this.items()})`,
    ])()
    const start = this.rule(() => this.pick(['o', 'spy', 'c']), () => `(${this.chain()})`,
      () => `(${this.value()})`)
    return start + this.repeat(1 + this.below(3), link)
  }

  // An expression that needs no parentheses as an operand.
  value() {
    const value = () => this.value()
    const branch = () => `${value()} ? ${value()} : `
    const assigned = () => (this.chance(0.2) ? this.callable() : value())
    const awaited = this.place.awaits &&
      (() => `(await ${this.pick(['later', 'log', 'fails'])}(${value()}))`)
    return this.rule(
      () => (this.chance(0.5) ? this.name() : `log(${this.pick(LITERALS)})`),
      () => this.pick(LITERALS),
      () => `log(${value()})`,
      () => `(${value()} ${this.pick(BINARY)} ${value()} ${this.pick(BINARY)} ${value()})`,
      () => `(${value()} ${this.pick(['&&', '||', '??'])} ${value()})`,
      () => `(${value()} || ${value()} && ${value()})`,
      () => `(${this.pick(PREFIXES)} ${value()})`,
      () => `(delete ${this.chance(0.5) ? this.chain() : `o.${this.pick(KEYS)}`})`,
      () => `(${branch()}${this.maybe(0.4, branch)}${value()})`,
      () => `(${value()}, ${value()})`,
      () => `(${this.writable()} ${this.pick(ASSIGNMENTS)} ${assigned()})`,
      () => `(${this.pattern(() => this.writable(), () => this.name())} = ${this.structure()})`,
      () => this.pick([`(++${this.writable()})`, `(${this.writable()}--)`]),
      () => `[${this.items()}${this.maybe(0.1, () => ', , 1')}]`,
      () => `({ ${this.members()} })`,
      () => `${this.pick(['', '', 'tag', 'o.who'])}\`a\${${value()}}\\n\${${value()}}\``,
      () => this.chain(),
      () => `(${this.callable()})`,
      () => `(${this.callable()})(${this.structure()}, ${this.items()})`,
      () => `list.map(${this.callable()})`,
      () => `new (${this.chance(0.5) ? this.callable() : 'Thing'})(${this.items()})`,
      () => `(function () { return [this, new.target, ...arguments] }).call(${this.items()})`,
      awaited, awaited, awaited, awaited)
  }

  declaration(leaf) {
    const kind = this.pick(['let', 'const'])
    return this.rule(
      () => `${kind} ${leaf()} = ${this.value()};`,
      () => `${kind} ${this.pattern(leaf)} = ${this.structure()};`,
      () => `let ${leaf()}, ${leaf()} = ${this.callable()};`,
      () => `function ${this.functionName(leaf())}${this.signature(false)}`)
  }

  // V8 hoists a block's function even past another of the same name.
  functionName(name) {
    const unused = this.functions.includes(name) ? `f${this.functions.length}` : name
    this.functions.push(unused)
    return unused
  }

  // A body must not declare its function's parameters again.
  statements(mayDeclare = true) {
    const leaf = this.declarer()
    const write = () => (mayDeclare && this.chance(0.3) ? this.declaration(leaf) : this.statement())
    return `${this.several(write, '\n')}\n${this.statement()}`
  }

  block(mayDeclare) {
    return `{ ${this.statements(mayDeclare)} }`
  }

  loop() {
    const label = `l${this.labels++}`
    const { breaks, continues, awaits } = this.place
    const inside = { breaks: [...breaks, '', label], continues: [...continues, '', label] }
    const body = () => this.within(inside, () => this.block())
    const optional = () => this.maybe(0.5, () => this.value())
    const target = () => (this.chance(0.7)
      ? `${this.pick(['let', 'const'])} ${this.pattern(this.declarer())}`
      : this.writable())
    return `${label}: ${this.pick([
      () => `for (let x = 0; fuel() && x < 3; x++) { keep(() => x); ${body()} }`,
      () => `for (${optional()}; fuel(); ${optional()}) ${body()}`,
      () => `while (fuel() && ${this.value()}) ${body()}`,
      () => `do ${body()} while (fuel() && ${this.value()});`,
      () => `for (${target()} in ${this.structure()}) { if (!fuel()) break; ${body()} }`,
      () => `for (${target()} of ${this.iterable()}) { if (!fuel()) break; ${body()} }`,
      awaits &&
        (() => `for await (${target()} of ${this.pick(['stream', 'counter'])}()) ${body()}`),
    ].filter(Boolean))()}`
  }

  switchStatement() {
    const body = () => this.within({ breaks: [...this.place.breaks, ''] }, () => this.statement())
    const cases = () => this.several(() => `case ${this.value()}: ${this.maybe(0.8, body)}`, '\n')
    const otherwise = this.maybe(0.6, () => `default: ${body()}`)
    return `switch (${this.value()}) { ${cases()} ${otherwise} ${cases()} }`
  }

  statement() {
    const { breaks, continues } = this.place
    const branch = () => `if (${this.value()}) ${this.block()}`
    const otherwise = () => ` else ${this.block()}`
    const catchClause = () =>
      `catch ${this.maybe(0.8, () => `(${this.pick(['e', '{ name: e }'])})`)} ${this.block()}`
    return this.rule(
      () => `log(${this.value()});`,
      () => `log(${this.value()});`,
      () => `return ${this.maybe(0.9, () => this.value())};`,
      () => `var ${this.pick(['b', 'w'])}${this.maybe(0.7, () => ` = ${this.value()}`)};`,
      () => `${this.maybe(0.4, () => `${branch()} else `)}${branch()}${this.maybe(0.5, otherwise)}`,
      () => this.loop(),
      () => this.switchStatement(),
      () => `try ${this.block()} ${catchClause()}`,
      () => `try ${this.block()} ${this.maybe(0.5, catchClause)} finally ${this.block()}`,
      () => `if (${this.value()}) throw ${this.value()};`,
      () => `with ({ a: log(7), who: o.who }) { log(who(a)); ${this.block()} }`,
      () => this.block(),
      breaks.length && (() => `break ${this.pick(breaks)};`),
      continues.length && (() => `continue ${this.pick(continues)};`))
  }
}

// An expression. Half of them are calls of an async function, so that every operator meets `await`.
export function randomProgram(dice) {
  const writer = new Writer(dice)
  return dice.choose(
    [2, () => writer.value()],
    [2, () => `(() => ${writer.block()})()`],
    [2, () => `(async () => ${writer.within({ awaits: true }, () => writer.value())})()`],
    [2, () => `(async () => ${writer.within({ awaits: true }, () => writer.block())})()`])
}
