import { buildSync } from 'esbuild'
import { root } from '../support/cache.js'

// The given exports as an application's bundler ships them: one minified module.
export const bundle = (names, from) => bundleAll([[names, from]])

export function bundleAll(exports) {
  const contents = exports.map(([names, from]) => `export { ${names} } from '${from}'`).join('\n')
  return buildSync({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['node:*'],
    write: false,
  }).outputFiles[0].text
}
