// Modules that nest as deeply as they are asked to, each by another way through the parser.
export const LIMIT = 400

export const nest = (before, core, after = '') => count =>
  before.repeat(count) + core + after.repeat(count)
export const inType = write => count => `type A = ${write(count)}`
// For a shape that takes two levels each time round.
const twice = write => count => nest('{', write(count >> 1), '}')(count % 2)

export const NESTINGS = {
  'blocks': nest('{', '', '}'),
  'ifs': nest('if (a) ', ';'),
  'loops': nest('for (const a of b) {', '', '}'),
  'functions': nest('function f() {', '', '}'),
  'function expressions': count => `+${nest('function () { return ', '', '}')(count - 1)}`,
  'parentheses': nest('(', 'a', ')'),
  'arrows': nest('async () => {', '', '}'),
  'namespaces': nest('namespace A {', 'a', '}'),
  'classes': twice(nest('class A { m() {', '', '} }')),
  'calls': nest('a(', '', ')'),
  'templates': nest('`${', 'a', '}`'),
  'objects': count => `[${nest('{ a: ', '1', '}')(count - 1)}]`,
  'patterns': count => `export let ${nest('{ a: ', 'a', '}')(count)} = b`,
  'generics': inType(nest('A<', 'B', '>')),
  'object types': inType(nest('{ a: ', 'B', '}')),
  'type operators': inType(nest('keyof ', 'B')),
}
