// A grammar of JavaScript and TypeScript for the differential fuzzer. `random` is a function that
// returns a number in [0, 1). Nearly all that it writes is valid.
//
// It steers clear of the scoping that the official compiler gets wrong: a declared name is fresh,
// and is read only where both compilers see it.

const words = (text) => text.split(' ')

const VARIABLES = words(
  'a b c item index list foo $event $props _x é 名前 type of get async as Math undefined require',
)
const TARGETS = words('a b c count foo type')
const KEYS = words('a b item id length class default new get set async static type in 名前')
const LITERALS = [
  ...words('0 1 42 1.5 .5 1e3 1E-2 0xFf 0b1 0o7 1_000 10n true false null this'),
  ...words("'' 'a' 'a;b' 'it\\'s' '\\n\\x41\\u0041\\u{1F600}' '😀' '//' `` `a` `\\${a}$`"),
  ...words('/a/ /[/]\\/(b)/gi /=/u'),
]
const OPERATORS = words('+ - * / % == != === !== <= >= & | ^ << >>> && || in instanceof')
const ASSIGNMENTS = words('= = = += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=')
const PREFIXES = ['!', '!', '!!', '- ', '+ ', '~', 'typeof ', 'void ']
const CASTS = ['as', 'satisfies']
const GAPS = ['', ' ', ' ', ' ', ' ', ' ', ' ', '\n  ', '\t', ' /* c */ ', ' // c\n', '\r\n']
const TYPE_NAMES = [
  ...words("string number any unknown void null T Foo a.B item 1 -1 'a' true this"),
  'typeof a',
  'typeof a.b',
  "import('m').T",
]

export class Writer {
  constructor(random) {
    this.random = random
    this.depth = 0
    this.deepest = 1 + this.below(4)
    this.declared = 0
    this.place = { visible: [] }
    this.typescript = this.chance(0.4)
  }

  below(count) {
    return Math.floor(this.random() * count)
  }

  chance(probability) {
    return this.random() < probability
  }

  pick(items) {
    return items[this.below(items.length)]
  }

  maybe(write, probability = 0.3) {
    return this.chance(probability) ? write() : ''
  }

  typed(write) {
    return this.typescript ? this.maybe(write, 0.4) : ''
  }

  several(write, least = 0, separator = `,${this.pick(GAPS)}`) {
    return Array.from({ length: least + this.below(3) }, write).join(separator)
  }

  // Follows one of the rules that apply, or the first of them once the text is deep enough.
  choose(...rules) {
    if (this.depth >= this.deepest) return rules[0]()
    this.depth++
    const text = this.pick(rules.filter(Boolean))()
    this.depth--
    return text
  }

  // Writes in a new scope, in which `changes` says what is allowed.
  within(changes, write) {
    const outer = this.place
    this.place = { ...outer, visible: [...outer.visible], ...changes }
    const text = write()
    this.place = outer
    return text
  }

  hiddenName() {
    return `v${this.declared++}`
  }

  declare() {
    const name = this.hiddenName()
    if (!this.place.isTopLevel) this.place.visible.push(name)
    return name
  }

  variable(names = VARIABLES) {
    const { visible } = this.place
    return this.pick(visible.length && this.chance(0.5) ? visible : names)
  }

  key() {
    return this.choose(
      () => this.pick(KEYS),
      () => this.pick(KEYS),
      () => this.pick(["'a-b'", '1']),
      () => `[${this.expression()}]`,
    )
  }

  type() {
    const type = () => this.type()
    return this.choose(
      () => this.simpleType(),
      () => this.simpleType(),
      () => `${this.simpleType()} ${this.pick(['|', '&'])} ${this.simpleType()}`,
      () => `${this.pick(['', 'new ', '<T>'])}(${this.typeParameter()}) => ${type()}`,
      () => `(a: any) => ${this.pick(['a is', 'asserts a is'])} ${type()}`,
      () => `T extends ${this.pick(['U', 'Foo<infer U>', 'infer U extends V'])} ? 1 : ${type()}`,
      () => this.pick(['keyof T', 'readonly T[]', 'unique symbol', 'keyof typeof a']),
    )
  }

  typeParameter() {
    return this.pick(['', 'a', `a?: ${this.type()}`, '...a: T[]', '{ a }: T, [b]', 'this: T'])
  }

  simpleType() {
    const type = () => this.type()
    const member = () =>
      this.pick([`a: ${type()}`, 'readonly b?: T', '[k: string]: T', 'm<T>(a: T): T', '(): T'])
    return this.choose(
      () => this.pick(TYPE_NAMES),
      () => `Foo<${this.several(type, 1)}>`,
      () => `${this.simpleType()}[${this.maybe(type)}]`,
      () => `(${type()})`,
      () => `[${this.pick([this.several(type), 'a: T, b?: U', 'T?, ...U[]'])}]`,
      () => `{ ${this.several(member, 0, this.pick(['; ', ', ', '\n']))} }`,
      () => `{ ${this.pick(['', '-readonly '])}[K in ${type()}]${this.pick(['', '?', '-?'])}: T }`,
      () => `\`a\${${type()}}\``,
    )
  }

  annotation() {
    return this.typed(() => `: ${this.type()}`)
  }

  typeParameters() {
    return this.typed(() => this.pick(['<T>', '<T,>', '<const T, U = T>', '<T extends Foo<U>>']))
  }

  initializer() {
    return this.maybe(() => ` = ${this.expression()}`)
  }

  // At a handler's top level, the official compiler takes a name with a default for a variable.
  patternDefault() {
    return this.place.isTopLevel ? '' : this.initializer()
  }

  binding() {
    const key = () => this.pick([...KEYS, "'a-b'", '1', `[${this.variable()}]`])
    const element = () => this.binding() + this.patternDefault()
    const property = () =>
      this.chance(0.6) ? this.declare() + this.patternDefault() : `${key()}: ${element()}`
    const rest = () => this.maybe(() => `, ...${this.declare()}`)
    return this.choose(
      () => this.declare(),
      () => this.declare(),
      () => `{ ${this.several(property, 1)}${rest()} }`,
      () => `[${this.maybe(() => ', ')}${this.several(element, 1)}${rest()}]`,
    )
  }

  parameters(least = 0) {
    const outer = this.place
    this.place = { ...outer, isAsync: false, isGenerator: false }
    const parameter = () =>
      this.chance(0.1)
        ? `${this.declare()}${this.typed(() => '?')}${this.annotation()}`
        : this.binding() + this.annotation() + this.initializer()
    const list = this.several(parameter, least)
    const rest = this.maybe(() => `...${this.declare()}${this.annotation()}`, 0.15)
    this.place = outer
    return [list, rest].filter(Boolean).join(', ')
  }

  inFunction(kind, write) {
    const fresh = { isAsync: false, isGenerator: false, inLoop: false, isTopLevel: false }
    return this.within({ ...fresh, inFunction: true, ...kind }, write)
  }

  signatureAndBody(kind) {
    return this.inFunction(
      kind,
      () => `${this.typeParameters()}(${this.parameters()})${this.annotation()} ${this.block()}`,
    )
  }

  arrow() {
    const isAsync = this.chance(0.2)
    const head = () =>
      this.chance(0.4)
        ? this.declare()
        : `${this.typeParameters()}(${this.parameters()})${this.annotation()}`
    const body = () => (this.chance(0.3) ? this.block() : this.notAStatement(this.expression()))
    return this.inFunction({ isAsync }, () => `${isAsync ? 'async ' : ''}${head()} => ${body()}`)
  }

  function(name) {
    const kind = { isAsync: this.chance(0.2), isGenerator: this.chance(0.2) }
    const keyword = `${kind.isAsync ? 'async ' : ''}function${kind.isGenerator ? '*' : ''}`
    return `${keyword} ${name}${this.signatureAndBody(kind)}`
  }

  method() {
    const block = () => this.inFunction({}, () => this.block())
    return this.choose(
      () => this.key() + this.signatureAndBody({}),
      () => `async ${this.key()}${this.signatureAndBody({ isAsync: true })}`,
      () => `*${this.key()}${this.signatureAndBody({ isGenerator: true })}`,
      () => `get ${this.key()}() ${block()}`,
      () => `set ${this.key()}(${this.hiddenName()}) ${block()}`,
      () => 'm() { return [super.a, new.target, arguments] }',
    )
  }

  class(name) {
    const value = () => this.inFunction({}, () => this.initializer())
    const modifier = () => this.typed(() => this.pick(['private ', 'public ']))
    const member = () =>
      this.choose(
        () => `${modifier()}${this.key()}${this.annotation()}${value()};`,
        () => `${this.maybe(() => 'static ')}${this.method()}`,
        () => `static { ${this.variable()}() }`,
        () => {
          const secret = `#${this.hiddenName()}`
          return `${secret}${value()}; has(o) { return ${secret} in o && this.${secret} }`
        },
      )
    const parent = this.maybe(() => ` extends ${this.access()}`)
    const constructor = this.maybe(() => `constructor() { ${parent && 'super(a)'} } `)
    const head = `class ${name}${name && this.typeParameters()}${parent}`
    const members = this.several(member, 0, ' ')
    return `${head}${this.typed(() => ' implements I')} { ${constructor}${members} }`
  }

  elements() {
    return this.several(() => this.maybe(() => '...', 0.1) + this.expression())
  }

  object() {
    const property = () =>
      this.choose(
        () => `${this.key()}:${this.pick(GAPS)}${this.expression()}`,
        () => this.variable(),
        () => `...${this.expression()}`,
        () => this.method(),
      )
    return `{ ${this.several(property)} }`
  }

  // A name with member accesses and calls.
  access() {
    const typeArguments = () => this.typed(() => `<${this.several(() => this.type(), 1)}>`)
    return this.choose(
      () => this.variable(),
      () => `${this.access()}${this.pick(['.', '.', '?.', '\n  .'])}${this.pick(KEYS)}`,
      () => `${this.access()}${this.maybe(() => '?.')}[${this.expression()}]`,
      () => `${this.access()}${this.maybe(() => '?.')}${typeArguments()}(${this.elements()})`,
      () => `(${this.several(() => this.expression(), 1)})`,
      () => `new ${this.target()}${typeArguments()}(${this.elements()})`,
      this.typescript && (() => `${this.access()}!`),
    )
  }

  target() {
    return this.choose(
      () => this.variable(TARGETS),
      () => `${this.target()}.${this.pick(KEYS)}`,
      () => `${this.target()}[${this.expression()}]`,
      () => `(${this.target()}${this.typed(() => ' as any')})`,
    )
  }

  assignedPattern() {
    const element = () => (this.chance(0.2) ? this.assignedPattern() : this.target())
    const property = () =>
      this.chance(0.5) ? this.variable(TARGETS) : `${this.pick(KEYS)}: ${element()}`
    return this.chance(0.5) ? `[${this.several(element)}]` : `{ ${this.several(property)} }`
  }

  operand() {
    return this.choose(
      () => (this.chance(0.7) ? this.variable() : this.pick(LITERALS)),
      () => this.access(),
      () => this.access(),
      () => this.pick(LITERALS),
      () => `[${this.maybe(() => ',', 0.1)}${this.elements()}]`,
      () => this.object(),
      () => `${this.maybe(() => this.variable())}\`a\${${this.expression()}}b\``,
      () => this.pick(PREFIXES) + this.operand(),
      () => this.pick([`${this.target()}++`, `--${this.target()}`, `delete a.b`, `import(a)`]),
      () => this.function(this.maybe(() => this.hiddenName())),
      () => this.class(this.maybe(() => this.hiddenName())),
      this.place.isAsync && (() => `await ${this.operand()}`),
      this.typescript && (() => `<${this.simpleType()}>${this.operand()}`),
    )
  }

  binary() {
    const join = (operator) => this.several(() => this.operand(), 2, ` ${operator} `)
    return this.choose(
      () => this.operand(),
      () => `${this.operand()} ${this.pick(OPERATORS)}${this.pick(GAPS)} ${this.operand()}`,
      () => join(this.pick([...OPERATORS, '??', '<', '>', '>>'])),
      () => `${this.access()} ** ${this.operand()}`,
      this.typescript && (() => `(${this.operand()} ${this.pick(CASTS)} ${this.type()})`),
      this.typescript && (() => `${this.operand()} as ${this.pick(['const', 'number', 'T[]'])}`),
    )
  }

  expression() {
    return this.choose(
      () => this.operand(),
      () => this.operand(),
      () => this.access(),
      () => this.binary(),
      () => this.binary(),
      () => `${this.binary()} ? ${this.expression()}${this.pick(GAPS)}: ${this.expression()}`,
      () => `${this.target()} ${this.pick(ASSIGNMENTS)} ${this.expression()}`,
      () => `${this.assignedPattern()} = ${this.expression()}`,
      () => this.arrow(),
      this.place.isGenerator && (() => `yield${this.maybe(() => '*')} ${this.expression()}`),
    )
  }

  notAStatement(expression) {
    return /^(\{|function|class|async function)/.test(expression) ? `(${expression})` : expression
  }

  variables(keyword) {
    const declarator = () => `${this.binding()}${this.annotation()} = ${this.expression()}`
    return `${keyword} ${this.several(declarator, 1)}`
  }

  statements() {
    return this.several(() => this.statement(), 0, this.pick([' ', '\n']))
  }

  block() {
    return this.within({ isTopLevel: false }, () => `{ ${this.statements()} }`)
  }

  loop() {
    return this.within({ isTopLevel: false, inLoop: true }, () => {
      const keyword = this.pick(['const', 'let'])
      const head = this.choose(
        () => `while (${this.expression()})`,
        () => `for (${keyword} ${this.binding()} ${this.pick(['in', 'of'])} ${this.access()})`,
        () => `for (${this.target()} in ${this.access()})`,
        () => `for (let ${this.declare()} = 0; ${this.expression()}; ${this.target()}++)`,
        () => 'for (;;)',
      )
      return `${head} ${this.block()}`
    })
  }

  controlStatement() {
    const simple = () => (this.chance(0.5) ? this.block() : this.expressionStatement())
    const clause = () => `case ${this.expression()}: ${simple()} break;`
    const caught = () => this.maybe(() => `(${this.binding()}${this.typed(() => ': any')}) `, 0.8)
    const label = this.hiddenName()
    return this.choose(
      () => `if (${this.expression()}) ${simple()}${this.maybe(() => ` else ${simple()}`)}`,
      () => this.loop(),
      () => `do ${simple()} while (${this.expression()});`,
      () => `switch (${this.expression()}) { ${this.several(clause, 0, ' ')} default: }`,
      () =>
        `try ${this.block()} ` +
        this.within({ isTopLevel: false }, () => `catch ${caught()}${this.block()}`) +
        this.maybe(() => ` finally ${this.block()}`),
      () => `${label}: for (;;) { ${this.pick(['break', 'continue'])} ${label} }`,
      () => `throw ${this.expression()};`,
    )
  }

  typeDeclaration() {
    const name = this.hiddenName()
    return this.pick([
      `type ${name} = ${this.type()};`,
      `interface ${name}<T> extends Foo { a: ${this.type()} }`,
      `enum ${name} { A, B = 1 }`,
    ])
  }

  expressionStatement() {
    return `${this.notAStatement(this.expression())};`
  }

  statement() {
    return this.choose(
      () => this.expressionStatement(),
      () => this.expressionStatement(),
      () => `${this.variables(this.pick(['const', 'let', 'var']))};`,
      () => this.controlStatement(),
      () => this.controlStatement(),
      () => this.pick([';', 'debugger;', this.block()]),
      () => (this.chance(0.5) ? this.function(this.declare()) : this.class(this.declare())),
      this.place.inFunction && (() => `return ${this.maybe(() => this.expression(), 0.8)};`),
      this.place.inLoop && (() => this.pick(['break;', 'continue;'])),
      this.typescript && (() => this.typeDeclaration()),
    )
  }
}

export function randomExpression(random) {
  return new Writer(random).expression()
}

// What v-slot takes. Never empty.
export function randomParameters(random) {
  return new Writer(random).parameters(1)
}

// What a handler takes. Always holds a semicolon.
export function randomStatements(random) {
  const writer = new Writer(random)
  writer.place.isTopLevel = true
  return `${writer.statement()} ${writer.statements()};`
}

const TOKEN = /[\w$]+|\s+|=>|\.\.\.|\?\.|[^]/gu
const STRAYS = [
  ...words('( ) [ ] { } , ; : . ? ! = => < > ... ?. ?? ** ++ - * / \' ` ${ \\ # @ // /* 0 08 1_'),
  ...words('a in of as let new this await yield async function class return static super ， 😀'),
  '\n',
  ' ',
]

// Drops, repeats, swaps or adds a token, or cuts the text short. The result is often invalid, and
// now and then has scoping that the official compiler gets wrong.
export function mutateCode(random, text) {
  const below = (count) => Math.floor(random() * count)
  const tokens = text.match(TOKEN) ?? []
  const at = below(tokens.length)
  const stray = STRAYS[below(STRAYS.length)]
  const other = tokens[below(tokens.length)] ?? stray
  const edits = [
    [at, 1],
    [at, 1 + below(4)],
    [at, 0, stray],
    [at, 0, ` ${stray} `],
    [at, 1, stray],
    [at, 0, other],
    [at, 1, other],
    [at, tokens.length],
  ]
  tokens.splice(...edits[below(edits.length)])
  return tokens.join('')
}
