// Random TypeScript types, declarations of them, and files that export them.
import { list } from './generate-code.js'

const KEYS = ['a', 'b', 'foo', 'onDone', 'modelValue', "'x-y'", "'update:a'", '1', '0', '$z', 'é']
const STRINGS = ["'a'", "'b'", "'foo'", '"x-y"', "'1'", "'onDone'"]
const PRIMITIVES =
  'string number boolean null undefined any unknown object symbol bigint void never'.split(' ')
const LITERALS = ['1', '-1', '2n', 'true', 'false', '`t`', ...STRINGS]
const EXTRACT = "import type { ExtractPropTypes } from 'vue'"
const GLOBALS = (
  'Array Function Object Set Map WeakSet WeakMap Date Promise Error String RegExp Record ' +
  'ReadonlyArray ReadonlyMap ReadonlySet ArrayLike InstanceType Parameters Uppercase Ref ' +
  'ComputedRef MaybeRef MaybeRefOrGetter NonNullable Extract Exclude OmitThisParameter Pick ' +
  'Omit Partial Required Readonly Missing'
).split(' ')

// Names are only used after their declarations, since the reference hangs on some circular types.
export function createTypes(dice) {
  const { pick, choose, maybe, chance } = dice
  const known = { object: [], keys: [], any: [], generic: [], value: [] }
  const named = (kind, otherwise) => (known[kind].length ? pick(known[kind]) : otherwise())
  const several = (write, sign) =>
    write() + dice.repeat(1 + dice.below(2), () => ` ${sign} ${write()}`)
  const ignore = () => maybe(0.03, () => '/* @vue-ignore */ ')

  const keys = depth =>
    choose(
      [4, () => pick(STRINGS)],
      [3, () => several(() => pick(STRINGS), '|')],
      [2, () => named('keys', () => "'a'")],
      [depth && 1, () => `\`on\${${keys(depth - 1)}}${maybe(0.3, () => `-\${${keys(0)}}`)}\``],
      [depth && 1, () => `${pick(['Extract', 'Exclude'])}<${keys(depth - 1)}, ${keys(0)}>`],
      [
        depth && 1,
        () => `${pick(['Uppercase', 'Lowercase', 'Capitalize', 'Uncapitalize'])}<${keys(0)}>`,
      ],
      [0.1, () => `keyof ${object(0)}`],
    )

  const member = depth =>
    ignore() +
    choose(
      [
        12,
        () =>
          `${maybe(0.1, () => 'readonly ')}${pick(KEYS)}${maybe(0.5, () => '?')}: ${any(depth)}`,
      ],
      [1, () => `${pick(KEYS)}${maybe(0.5, () => '?')}(a: 1): ${any(0)}`],
      [0.3, () => pick(['[k: string]: 1', '[k: number]: 1', 'new (): 1', 'get g(): 1', 'bare'])],
      [0.2, () => pick(['[`t`]: 1', "(e: 'a'): void"])],
      [0.03, () => '[computed]: 1'],
    )
  const body = depth => `{ ${list(dice, 4, () => member(depth), pick(['; ', ', ', '\n']))} }`

  const propOptions = () =>
    pick([
      () => `${pick(['String', 'Boolean', 'Date', 'Array', 'Other'])}Constructor`,
      () => `PropType<${any(1)}>`,
      () => `{ type: ${propOptions()}, required: ${pick(['true', 'false', 'boolean'])} }`,
      () => `import('./nowhere').Wrapped<${propOptions()}>`,
    ])()

  function mapped() {
    const range = keys(1) + maybe(0.3, () => ' as `x${K}`')
    return `{ [K in ${range}]${pick(['', '?', '-?'])}: ${pick([any(1), 'K', `${object(0)}[K]`])} }`
  }

  const object = depth =>
    ignore() +
    choose(
      [5, () => body(depth && depth - 1)],
      [6, () => named('object', () => body(0))],
      [
        depth && 2,
        () => `(${maybe(0.3, () => '|')}${several(() => object(depth - 1), pick(['&', '|']))})`,
      ],
      [depth && 2, () => several(() => object(depth - 1), pick(['&', '|']))],
      [depth && 2, () => `${pick(['Partial', 'Required', 'Readonly'])}<${object(depth - 1)}>`],
      [depth && 2, () => `${pick(['Pick', 'Omit', 'Omit'])}<${object(depth - 1)}, ${keys(1)}>`],
      [depth && 2, () => `${named('generic', () => 'Partial')}<${object(depth - 1)}>`],
      [depth && 1, () => mapped()],
      [depth && 0.5, () => `{ a: ${object(depth - 1)} }['a']`],
      [depth && 0.3, () => `[w: ${object(0)}, x: ${object(0)}][number]`],
      [depth && 0.3, () => `ReturnType<() => ${object(0)}>`],
      [
        depth && 0.5,
        () => pick([v => `typeof ${v}`, v => `ReturnType<typeof ${v}>`])(named('value', () => 'v')),
      ],
      [
        depth && 0.5,
        () => `ExtractPropTypes<{ ${list(dice, 3, () => `${pick(KEYS)}: ${propOptions()}`)} }>`,
      ],
    )

  const any = depth =>
    ignore() +
    choose(
      [6, () => pick(PRIMITIVES)],
      [2, () => pick(LITERALS)],
      [4, () => named(pick(['any', 'any', 'object', 'keys']), () => 'boolean')],
      [1, () => pick(['(() => void)', '(new () => 1)', 'string[]', '[1, 2?]', 'readonly 1[]'])],
      [1, () => pick(GLOBALS)],
      [depth && 2, () => `${pick(GLOBALS)}<${any(depth - 1)}${maybe(0.5, () => `, ${any(0)}`)}>`],
      [depth && 4, () => several(() => any(depth - 1), pick(['|', '|', '&']))],
      [depth && 1, () => `(${any(depth - 1)})`],
      [depth && 1, () => `keyof ${any(depth - 1)}`],
      [depth && 1, () => object(depth - 1)],
      [depth && 2, () => `${object(0)}[${pick([keys(0), keys(0), 'string', 'number'])}]`],
      [
        depth && 0.5,
        () => `${pick([`(${any(0)})[]`, `Array<${any(0)}>`, `[${any(0)}, ${any(0)}]`])}[number]`,
      ],
      [depth && 1, () => `${named('generic', () => 'Array')}<${any(depth - 1)}>`],
      [0.3, () => `typeof ${named('value', () => 'v')}`],
      [0.2, () => '(1 extends 2 ? string : number)'],
    )

  const call = () =>
    `(e: ${pick([keys(0), keys(0), '1', 'string', 'true'])}${maybe(0.5, () => ', a: 1')})`
  const events = () =>
    choose(
      [2, () => `${call()} => void`],
      [3, () => `{ ${list(dice, 3, () => `${call()}: void`, '; ')} }`],
      [1, () => `(${call()} => void) & (${call()} => 1)`],
      [4, () => object(1)],
    )

  let count = 0
  // Returns the statement, and makes its name known through `rename`, which gives its use.
  function declaration(prefix = '', rename = name => name) {
    const name = `T${count++}`
    const declared = (kind, code, use = name) => {
      known[kind].push(rename(use))
      return prefix + code
    }
    const generic = write => {
      const outer = { ...known }
      known.any = [...known.any, 'P', 'P', 'Q']
      known.object = [...known.object, 'P']
      const code = write(`${name}<P, Q = ${pick(['P', 'string', '{ q: 1 }'])}>`)
      Object.assign(known, outer)
      return declared('generic', code)
    }
    const bases = () =>
      maybe(0.5, () =>
        ` extends ${ignore()}${named('object', () => 'Missing')}`.replace(/import\(.*\)\./, ''),
      )
    return choose(
      [3, () => declared('object', `interface ${name}${bases()} ${body(2)}`)],
      [
        0.5,
        () =>
          declared('object', `interface ${name} ${body(1)}\n${prefix}interface ${name} ${body(1)}`),
      ],
      [3, () => declared('object', `type ${name} = ${object(2)}`)],
      [2, () => declared('any', `type ${name} = ${any(2)}`)],
      [1, () => declared('keys', `type ${name} = ${keys(1)}`)],
      [
        1,
        () =>
          generic(
            head => `type ${head} = ${pick([object(2), any(1), '{ [K in keyof P]: P[K] }'])}`,
          ),
      ],
      [1, () => generic(head => `interface ${head} ${body(1)}`)],
      [
        0.5,
        () =>
          declared(
            'any',
            `${prefix && 'declare '}enum ${name} { ${pick(['A', 'A = 1', "A = 'a', B = 1", ''])} }`,
          ),
      ],
      [0.3, () => declared('any', `declare class ${name} {}`)],
      [0.5, () => declared('value', `declare const ${name}: ${object(1)}`)],
      [0.3, () => declared('value', `declare function ${name}(): ${object(1)}`)],
      [
        0.6,
        () =>
          declared(
            'object',
            `declare namespace ${name} { ${maybe(0.7, () => 'export ')}type In = ${object(1)} }`,
            `${name}.In`,
          ),
      ],
      [
        0.2,
        () =>
          declared(
            'object',
            `declare namespace ${name}.B { export interface In ${body(1)} }`,
            `${name}.B.In`,
          ),
      ],
    )
  }

  // Files of types for /App.vue, and the imports that make their names known there.
  function files() {
    const found = {}
    const imports = []
    for (let index = dice.below(3); index > 0; index--) {
      const names = new Set()
      const statements = list(
        dice,
        4,
        () => declaration('export ', use => (names.add(use.split('.')[0]), use)),
        '\n',
      )
      const code = [EXTRACT, ...imports, statements].join('\n')
      const ending = pick(['.ts', '.ts', '.d.ts', '.vue', '.mts'])
      let specifier = `./t${index}${ending === '.vue' ? ending : pick(['', '.js'])}`
      if (!chance(0.03))
        found[`/t${index}${ending}`] =
          ending === '.vue' ? `<script lang="ts">${code}</script>` : code
      if (chance(0.4)) {
        found[`/via${index}/index.ts`] =
          `export ${pick(['*', `{ ${[...names]} }`])} from '.${specifier}'`
        specifier = `./via${index}`
      }
      imports.push(`import ${maybe(0.7, () => 'type ')}{ ${[...names]} } from '${specifier}'`)
      if (chance(0.3) && names.size) known.any.push(`import('${specifier}').${pick([...names])}`)
    }
    return { files: found, imports }
  }

  return { any, object, events, declaration, files }
}
