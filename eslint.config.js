import js from '@eslint/js'
import stylistic from '@stylistic/eslint-plugin'
import globals from 'globals'

export default [
  { ignores: ['.cache/', 'build/', 'site/', 'wasm/dist/', '**/precompiled/order.js'] },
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
  // Tests hold both kinds of code, since they send functions to a page.
  { files: ['web/**', 'playground/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/**', 'bin/**', 'scripts/**', 'tests/**'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
]
