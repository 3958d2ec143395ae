import { buildSync } from 'esbuild'
import { root } from '../support/cache.js'

// The given exports as an application's bundler ships them: one minified module.
export function bundle(names, from) {
  return buildSync({
    stdin: { contents: `export { ${names} } from '${from}'`, resolveDir: root },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['node:*'],
    write: false,
  }).outputFiles[0].text
}
