import js from '@eslint/js'
import stylistic from '@stylistic/eslint-plugin'
import globals from 'globals'

// The oldest browsers of docs/no-build.md lack these. scripts/build-global.js holds their syntax.
const AFTER_SAFARI_16_4_OR_FIREFOX_115 = [
  'isWellFormed', 'toWellFormed', 'groupBy', 'withResolvers', 'canParse', 'union', 'intersection',
  'difference', 'isSubsetOf', 'isDisjointFrom', 'toArray', 'transfer', 'fromBase64', 'toBase64',
  'getOrInsert', 'getOrInsertComputed', 'setHTMLUnsafe', 'fromAsync',
]
const AFTER_SAFARI_15 = [
  'at', 'findLast', 'findLastIndex', 'hasOwn', 'toSorted', 'toReversed', 'toSpliced', 'with',
  'structuredClone', 'randomUUID', 'requestIdleCallback',
]
const forbidCalls = (names, browsers) => ({
  'no-restricted-syntax': ['error', ...['callee.name', 'callee.property.name'].map(path => ({
    selector: `CallExpression[callee.computed!=true][${path}=/^(${names.join('|')})$/]`,
    message: `This file has to run on ${browsers}.`,
  }))],
})

export default [
  { ignores: ['.cache/', 'build/', 'site/', 'wasm/dist/'] },
  { ignores: ['web/generated/codec.js', '**/precompiled/order.js'] },
  js.configs.recommended,
  {
    plugins: { '@stylistic': stylistic },
    rules: {
      'eqeqeq': ['error', 'always', { null: 'ignore' }],
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
      '@stylistic/eol-last': 'error',
      '@stylistic/indent': ['error', 2, { SwitchCase: 1, flatTernaryExpressions: true }],
      '@stylistic/max-len': ['error', { code: 100, ignoreUrls: true }],
      '@stylistic/no-trailing-spaces': 'error',
      '@stylistic/quotes': [
        'error', 'single', { avoidEscape: true, allowTemplateLiterals: 'always' },
      ],
      '@stylistic/semi': ['error', 'never'],
    },
  },
  {
    files: ['web/**'],
    rules: forbidCalls(AFTER_SAFARI_16_4_OR_FIREFOX_115, 'Safari 16.4 and Firefox 115'),
  },
  {
    files: [
      'web/{page,interpreter}/**',
      'web/core/{bridge,code-frame,diagnostic,entities,instance,load,policy,start,text}.js',
      'web/{csp,global,portable,register,runtime}.js',
    ],
    rules: forbidCalls([...AFTER_SAFARI_16_4_OR_FIREFOX_115, ...AFTER_SAFARI_15], 'Safari 15'),
  },
  // Tests hold both kinds of code, since they send functions to a page.
  { files: ['web/**', 'playground/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/**', 'bin/**', 'scripts/**', 'tests/**'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
]
