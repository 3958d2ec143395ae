// Templates that once took time or memory beyond their size, and their relatives. The tests bound
// their memory, and the benchmark shows how their time grows.
//
// A shape is `[write, options]`. `write` gets `many(item)`, which joins the items for 0, 1, 2, ….

const ssr = { ssr: true }
const models = many => many(i => ` v-model.m${i}="a"`)
const attributes = many => many(i => ` a${i}="x"`)

export const SHAPES = {
  'branches with one key':
    [many => `<p v-if="a" key="k"/>${many(() => '<p v-else-if="a" key="k"/>')}`, ssr],
  'text between stray end tags': [many => `<p>${many(i => `some text </B${i}>`)}</p>`],
  'entities between stray end tags': [many => `<p>${many(i => `&#233;</É${i}></Bé${i}>`)}</p>`],
  'near misses of "in"': [many => `<p v-for="a${many(() => ' inx')}${many(() => '    ')}"/>`],
  'children of <annotation-xml>': [many =>
    `<math><annotation-xml${attributes(many)}>${many(() => '<mi/>')}</annotation-xml></math>`],
  'misplaced children of a long tag': [
    many => `<x-${many(() => 'a')}>${many(() => '<td/>')}`,
    { dev: true, isCustomElement: () => true },
  ],
  'v-models on an input':
    [many => `<input${attributes(many)}${models(many)} :b="c">`, { dev: true }],
  'v-models on an input, server': [many => `<i/><input${attributes(many)}${models(many)}>`, ssr],
  'v-models on a select, server': [many => `<i/><select${models(many)}>${
    many(() => '<hr>')}<option${attributes(many)}/></select>`, ssr],
  'className again and again, server':
    [many => `<i/><p${attributes(many)}${many(() => ' className="a"')}/>`, ssr],
  'outlets in a transition, server':
    [many => `<Transition>${many(() => '{{ a }}')}${many(() => '<slot/>')}</Transition>`, ssr],
  'transition groups, server':
    [many => many(() => '<TransitionGroup tag="p"/>'), { ...ssr, scopeId: 'data-v-1' }],
}

export const ofLength = (write, length) =>
  write(item => Array.from({ length }, (_, index) => item(index)).join(''))

// The hash of `hash_text` in src/base/chunk.h, for a name of up to seven ASCII characters.
function hash(name) {
  const mix = (bits, factor) => BigInt.asUintN(64, bits * factor)
  const bytes = [...name].reduceRight((word, char) => (word << 8n) | BigInt(char.charCodeAt(0)), 0n)
  const word = bytes << BigInt(64 - 8 * name.length)
  const first = mix(word ^ (word >> 32n) ^ BigInt(name.length), 0x9e3779b97f4a7c15n)
  return Number(mix(first ^ (first >> 32n), 0xd6e8feb86659fd93n) >> 32n)
}

// Names whose hashes start with this many zero bits, and so crowd into that share of the buckets.
export function collidingNames(count, bits) {
  const names = []
  for (let number = 0; names.length < count; number++) {
    const name = `a${number.toString(36)}`
    if (hash(name) >>> (32 - bits) === 0) names.push(name)
  }
  return names
}
