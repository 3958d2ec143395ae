// Model-written components for what the corpus lacks. The reference gives the right answers.

export const js = (code, rest = '') => `<script setup>\n${code}\n</script>\n${rest}`
export const ts = (code, rest = '') => `<script setup lang="ts">\n${code}\n</script>\n${rest}`
const props = (type, declarations = '') => ts(`${declarations}\ndefineProps<${type}>()`)

export const cases = {
  'comments move with the statement before them': ts(
    `// stays\nimport a from 'a' // moves\n/* and this */\nlet b\n// after b\ntype C = 1 // last`,
  ),
  'imports of both scripts': `<script>import a, { b, c } from 'a'</script>${js(
    `import { x, b, y, c } from 'a'\nimport { defineProps, ref } from 'vue'\nimport 'style'`,
  )}`,
  'what the template uses': ts(
    `import { A, b, vC, d, e, f, g, h, unused, type T, Transition, div } from 'a'`,
    `<template><A.B v-c :b ref="d" :[e]="1" v-for="unused in f" #s="{ i = g }" @x="h(); i as T" />
     <Transition /><div /></template>`,
  ),
  'a plain script that comes second': js(
    'const a = 1',
    "<script>export default { name: 'N' }</script>",
  ),
  'a default export by name':
    '<script>const a = {}; export { a as default }</script>' + js('let b'),
  'a forwarded default export': `<script>export { a as default, b } from './a'</script>`,
  'a decorated default class': `<script lang="ts">@dec() export default class A {}</script>`,
  'the bindings of an options object': `<script>export default {
    props: ['a'], inject: { b: {} }, computed: { c() {}, 2: d }, methods: { ...e, 'f-g': h },
    data() { return { i } }, setup() { return { j } } }</script>`,
  'each kind of binding': js(`import { ref as r, reactive } from 'vue'
    const a = 1, b = \`\${-a}\`, c = r(), d = reactive({}), e = /x/, f = (g(), []), h = a ?? 1
    let v; const { i, j: [k = 1], ...l } = m; function n() {} class o {}`),
  'constants and enums that are hoisted': ts(
    `const a = <number>1 + 2\nenum B { X = 'x' }\nenum C { X = f() }\ndeclare const d: 1
     function e(): void\nfunction e() {}`,
  ),
  'await in each place': js(`await a; b(await c, await (await d))
    if (e) { await f; await g } else await h
    switch (i) { case 1: await j; await k }
    const l = async () => await m; await /* n */ (o('await'))`),
  'destructured props': ts(
    `const { a = 1, b: c = [], 'd-e': d, f = () => {}, g = h } = defineProps<{
       a?: number; b?: string[]; 'd-e': 1; f?: () => void; g?: string | (() => void) }>()
     log({ a, c }, d, x.a, a => a, function () { { var c } return c })
     for (const a of d) a; try {} catch (d) { d } let y: typeof a`,
    '<template>{{ a }} {{ c }} {{ d }}</template>',
  ),
  'the rest of destructured props': js(`const { a = {}, 1: b = f, ...rest } = defineProps(['a'])`),
  'props destructured beside other variables': js('const a = 1, { b } = defineProps(c), d = b'),
  'defaults by key': ts(`withDefaults(defineProps<{ a?: 1; b?(): 1; c?: 1; 'd-e'?: 1; f?(): 1 }>(),
    { a: 1, async b(x: 1 = 1, y) {}, get c() { return 1 }, ['d-e']: 2 })`),
  'defaults that are merged': ts('withDefaults(defineProps<{ a?: () => 1 }>(), { ...b })'),
  'models': ts(`defineEmits(['x'])
    const a = defineModel<boolean | Unknown>({ get: v => v, default: 1, set(v) {} })
    defineModel<() => 1>('b', { required: true }); const [c, d] = defineModel(\`c\`, { ...e })`),
  'the other macros': ts(`defineOptions({ name: 'N' } as const); defineExpose({ a: 1 })
    const slots = defineSlots<{}>(), emit = defineEmits<{ (e: 'a' | B): void; (e: 1): void }>()
    type B = 'b' | 'a'`),
  'a reactive constant under v-model': js(
    `import { reactive } from 'vue'\nconst a = reactive({}), b = 1`,
    '<template><C v-model=" a " /></template>',
  ),
  'CSS variables': ts(
    `import { ref } from 'vue'\ndefineProps<{ a: 1 }>(); const b = ref(); let c; const d = 1`,
    `<template>{{ c }}</template><style>p { a: v-bind(a) v-bind(b) v-bind('c.x + d') }</style>`,
  ),
  'CSS variables of a plain script':
    '<script>export default {}</script><style>p { a: v-bind(a) }</style>',
  'a generic component': `<script setup lang="ts" generic="T extends string">
    defineProps<{ a: T; b: T[]; c: T | boolean }>()</script>`,
  'keys that are numbers': props(`{ b: 1; 10: 1; 2: 1; '01': 1; 1.50: 1 }`),
  'inherited and merged members': props(
    'A & (B | { a?: boolean })',
    `interface Base { z: 1; a: string }\ninterface A extends Base, /* @vue-ignore */ X { b: 1 }
     interface A { c(): void }\ntype B = { a: number }`,
  ),
  'utility types': props(
    `Partial<Pick<A, 'a'>> & Required<Omit<A, 'a'>> & Readonly<ReturnType<typeof f>>`,
    'type A = { a: 1; b?: 1 }\ndeclare function f(): { c: 1 }',
  ),
  'mapped types': props(
    `{ [K in \`on\${Capitalize<E>}-\${Uppercase<E>}\`]?: K } &
     { [K in Exclude<E, 'a'> as Uncapitalize<\`X\${K}\`>]-?: 1 }`,
    `type E = 'a' | 'é'`,
  ),
  'indexed and generic types': props(
    `{ a: A['a' | 'b']; b: A[string]; c: [x: 1, y: ''][number]
       d: G<boolean>['v']; e: Same<Date> }`,
    `interface A { a: string; b: Date }\ntype G<T, U = T> = { v: U | null }
     type Same<T> = { [K in keyof T]: T[K] }`,
  ),
  'constructors': props(
    `{ a: keyof { 1: 1; b: 1 }; b: E; c: MaybeRefOrGetter<symbol>; d: NonNullable<1 | null>
       e: X & Y; f: N.I; g: typeof v; h: C; i: { (): 1; a: 1 }; /* @vue-ignore */ j: string }`,
    `enum E { A = 'a', B = 1 }\nnamespace N { export type I = 1[] }
     declare const v: Set<1>\nclass C {}`,
  ),
  'the type of a props option': props(
    'ExtractPropTypes<typeof options>',
    `import type { ExtractPropTypes } from 'vue'\ndeclare const options: {
       a: StringConstructor; b: { type: PropType<1[]>; required: true }
       c: Wrap<DateConstructor> }`,
  ),
}
