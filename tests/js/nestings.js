// Modules that nest as deeply as they are asked to, each by another way through the parser.
export const LIMIT = 600

export const nest = (before, core, after = '') => count =>
  before.repeat(count) + core + after.repeat(count)
export const inType = write => count => `type A = ${write(count)}`
// For a shape that takes several levels each time round. Blocks make up the rest.
const taking = (levels, write) => count =>
  nest('{', write(Math.floor(count / levels)), '}')(count % levels)

export const NESTINGS = {
  'blocks': nest('{', '', '}'),
  'ifs': nest('if (a) ', ';'),
  'loops': nest('for (const a of b) {', '', '}'),
  'functions': taking(2, nest('function f() {', '', '}')),
  'function expressions': taking(2, nest('a, function () { return ', '', '}')),
  'parentheses': nest('(', 'a', ')'),
  'arrows': taking(2, nest('async () => {', '', '}')),
  'namespaces': nest('namespace A {', 'a', '}'),
  'classes': taking(3, nest('class A { m() {', '', '} }')),
  'calls': nest('a(', '', ')'),
  'templates': nest('`${', 'a', '}`'),
  'objects': count => `[${nest('{ a: ', '1', '}')(count - 1)}]`,
  'patterns': count => `export let ${nest('{ a: ', 'a', '}')(count)} = b`,
  'generics': inType(nest('A<', 'B', '>')),
  'object types': inType(nest('{ a: ', 'B', '}')),
  'type operators': inType(nest('keyof ', 'B')),
}
