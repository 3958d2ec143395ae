// Real styles, each with an `id` and a `source`.
import { parse } from '@vue/compiler-sfc'
import { cached } from '../support/cache.js'
import { sfcSuite } from '../support/cases.js'
import { components, version } from '../support/components.js'

// The blocks that need no preprocessor.
export const corpusStyles = cached(`corpus/${version}-styles`, () => components
  .filter(({ source }) => source.includes('<style'))
  .flatMap(({ id, source }) => parse(source, { sourceMap: false }).descriptor.styles
    .filter(({ lang = 'css' }) => ['css', 'postcss'].includes(lang))
    .map(({ content }) => ({ id, source: content }))))

// With their `options`. They are not part of this repository, and undefined without ../shared.
export const suiteStyles = sfcSuite?.filter(({ call }) => call === 'style')
