// A grammar of whole modules, on top of the one of expressions. Nearly all that it writes is valid.
import { Writer } from '../fuzz/expressions.js'

const OPERATORS = '|| && | ^ & == !== < <= in instanceof << >>> + - * / % **'.split(' ')

class ModuleWriter extends Writer {
  constructor(random) {
    super(random)
    this.typescript = this.chance(0.75)
    this.place.isAsync = true
  }

  // Types may span lines, and removing them must neither join nor end a statement.
  annotation() {
    return this.typed(() => `:${this.pick([' ', ' ', '\n', ' /* c */ '])}${this.type()}`)
  }

  end() {
    return this.pick([';', '\n', ';\n', ' // c\n'])
  }

  expressionStatement() {
    return this.notAStatement(this.expression()) + this.end()
  }

  binary() {
    const cast = () => this.typed(() => this.maybe(() => ' as T[]'))
    const link = () => `${cast()} ${this.pick(OPERATORS)} ${this.variable()}`
    return this.chance(0.2) ? this.variable() + this.several(link, 2, '') : super.binary()
  }

  assignedPattern() {
    return super.assignedPattern().replace(/^\[/, this.pick(['[', '[', '[,']))
  }

  source() {
    return this.pick(['"a"', '\'./b\'', '"c" with { type: "json" }'])
  }

  specifiers(write) {
    const list = this.several(() => this.typed(() => 'type ') + write())
    return `{ ${list}${list && this.maybe(() => ',')} }`
  }

  import() {
    const renamed = () =>
      this.maybe(() => `${this.pick(['a', 'default', 'type', 'as', '"b"'])} as `)
    const named = () => this.chance(0.8)
      ? this.specifiers(() => renamed() + this.declare())
      : `* as ${this.declare()}`
    const clause = this.pick([
      () => this.declare(),
      () => `${this.declare()}, ${named()}`,
      named,
      named,
      () => `${this.typed(() => 'type ')}{ ${this.hiddenName()} }`,
    ])
    return `import ${this.maybe(() => `${clause()} from `, 0.9)}${this.source()}${this.end()}`
  }

  export() {
    const { visible } = this.place
    const local = () => `${this.pick(visible)} as ${this.hiddenName()}`
    const other = () => `${this.pick(['a', 'default', '"b"'])} as ${this.hiddenName()}`
    return `export ${this.pick([
      () => `${this.specifiers(visible.length ? local : other)}${this.end()}`,
      () => `${this.specifiers(other)} from ${this.source()}${this.end()}`,
      () => `* ${this.maybe(() => `as ${this.hiddenName()} `)}from ${this.source()}${this.end()}`,
      () => `default ${this.pick([this.function(''), this.class(''), this.expressionStatement()])}`,
      () => this.declaration(),
      () => this.declaration(),
    ])()}`
  }

  typedClass() {
    const modifiers = () =>
      this.pick(['', 'private ', 'static ', 'readonly ', 'public static readonly ', 'declare '])
    const member = () => this.pick([
      () => `${modifiers()}${this.key()}${this.pick(['', '?', '!'])}: ${this.type()}${this.end()}`,
      () => `abstract ${this.key()}(a)${this.annotation()};`,
      () => `m(a): void; protected m<T>(this: T, a?) {}`,
      () => `[k: string]: ${this.type()};`,
      () => `${this.maybe(() => '@a.b(c) ', 0.1)}${this.key()} = 1${this.end()}`,
    ])()
    const parent = this.maybe(() => ` extends a${this.maybe(() => '<T>')}${this.pick(['', '\n'])}`)
    return `abstract class ${this.declare()}${parent} { ${this.several(member, 0, ' ')} }`
  }

  typeDeclaration() {
    const name = this.hiddenName()
    const exported = () => this.maybe(() => 'export ', 0.6) + this.declaration()
    const inside = () => this.within({ isAsync: false }, () => this.several(exported, 0, '\n'))
    return this.choose(
      () => `type ${name} = ${this.type()}${this.end()}`,
      () => `interface ${name} { new (a): T; get a(): T, b?(): ${this.type()} }`,
      () => `declare ${this.pick([`const ${name}: T`, `function ${name}(): T`])}${this.end()}`,
      () => `declare ${this.pick([`class ${name} { m(): T }`, 'module "a" {}'])}`,
      () => `function ${name}(a): T${this.end()} function ${name}(this: T, a) {}`,
      () => this.typedClass(),
      () => `${this.maybe(() => 'const ')}enum ${name} { A, 'b' = ${this.variable()}, C = A | 1 }`,
      !this.place.inFunction &&
      (() => `namespace ${name}${this.maybe(() => '.a')} { ${inside()} }`),
    )
  }

  declaration() {
    return this.pick([
      () => this.variables(this.pick(['const', 'let', 'var'])) + this.end(),
      () => this.function(this.declare()),
      () => this.class(this.declare()),
      ...this.typescript ? [() => this.typeDeclaration(), () => this.typeDeclaration()] : [],
    ])()
  }

  module() {
    const item = () => this[this.pick(['import', 'export', 'declaration', 'statement'])]()
    return this.several(item, 2, this.pick([' ', '\n']))
  }
}

export function randomModule(random) {
  const writer = new ModuleWriter(random)
  return { source: writer.module(), lang: writer.typescript ? 'ts' : 'js' }
}
