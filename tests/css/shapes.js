// Wide styles, for the growth benchmark. `many` joins what its argument makes of each index.
export const STYLE_SHAPES = {
  'rules': many => many(i => `.a${i} > p:hover { color: red }\n`),
  'selectors of one rule': many => `${many(i => `.a${i}, `)}p { color: red }`,
  'parts of one selector': many => `${many(() => '* ')}${many(i => `.a${i} `)}:deep(p) {}`,
  'nested rules': many => `.a { ${many(i => `--a${i}: 1; .b${i} { top: 0 } `)}}`,
  'keyframes': many => many(i => `@keyframes a${i} {} p { animation: a${i} 1s }\n`),
  'v-bind() in one value': many => `p { --a: ${many(i => `v-bind(a${i}) /**/`)} }`,
  'v-bind( left open': many => `p { content: "${many(() => 'v-bind(')}" }`,
}
