// Components that are wide in one way. `many` joins a piece of text for each index.
import { js, ts } from './cases.js'

export const SCRIPT_SHAPES = {
  'imports': many =>
    ts(
      many(i => `import { a${i} } from './a${i}'\n`),
      `<template>${many(i => `{{ a${i} }}`)}</template>`,
    ),
  'constants and awaits': many => js(many(i => `const a${i} = ${i}\nawait f(a${i})\n`)),
  'props with defaults': many =>
    ts(
      `withDefaults(defineProps<{ ${many(i => `a${i}?: number\n`)} }>(),
       { ${many(i => `a${i}: 1,`)} })`,
    ),
  'destructured props': many =>
    js(`const { ${many(i => `a${i} = 1,`)} } = defineProps([])\n${many(i => `f(a${i})\n`)}`),
  'models': many => js(many(i => `const a${i} = defineModel('b${i}')\n`)),
  'union members': many => ts(`defineProps<${many(i => `| { kind: 'k${i}'; a${i}: 1 }`)}>()`),
  'indexed props': many =>
    ts(
      `interface A { ${many(i => `a${i}: 1\n`)} }
       defineProps<{ ${many(i => `a${i}: A['a${i}']\n`)} }>()`,
    ),
  'omitted keys': many =>
    ts(`defineProps<Omit<{ ${many(i => `a${i}: 1; b${i}: 1\n`)} }, ${many(i => `| 'a${i}'`)}>>()`),
}
