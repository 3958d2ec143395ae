// The official compilers of templates to vnodes and to strings.

import { compile as compileDom } from '@vue/compiler-dom'
import { compile as compileSsr } from '@vue/compiler-ssr'
import { version } from '@vue/compiler-ssr/package.json'
import { compareTemplates } from './compare-template.js'

compareTemplates(version, (source, options) => {
  return (options.ssr ? compileSsr : compileDom)(source, options)
})
