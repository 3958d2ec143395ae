// Wide styles, for the growth benchmark. `many` joins what its argument makes of each index.
export const STYLE_SHAPES = {
  'rules': many => many(i => `.a${i} > p:hover { color: red }\n`),
  'selectors of one rule': many => `${many(i => `.a${i}, `)}p { color: red }`,
  'parts of one selector': many => `${many(() => '* ')}${many(i => `.a${i} `)}:deep(p) {}`,
  'nested rules': many => `.a { ${many(i => `--a${i}: 1; .b${i} { top: 0 } `)}}`,
  'a list in :deep()': many => `.a :deep(${many(i => `.b${i}, `)}p) {}`,
  'keyframes': many => many(i => `@keyframes a${i} {} p { animation: a${i} 1s }\n`),
  'v-bind() in one value': many => `p { --a: ${many(i => `v-bind(a${i}) /**/`)} }`,
  'v-bind( left open': many => `p { content: "${many(() => 'v-bind(')}" }`,
}

export const MODULE_SHAPE = many =>
  many(i => `.a${i} { composes: b from global; animation: c${i} }\n`)

// Sheets in levels of two, each of which imports both of the next level.
export const diamondsOf = count => Object.fromEntries(Array.from({ length: count }, (_, index) => {
  const next = [2, 3].map(step => index - index % 2 + step).filter(other => other < count)
  return [`${index}.css`, `${next.map(other => `@import "${other}.css";`).join('')} .a${index} {}`]
}))
