// Writes web/generated/codec.js. A page may import web/ as it is, and could not find a package.

import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))

const contents = "export { decode, encode } from '@jridgewell/sourcemap-codec'"

await build({
  stdin: { contents, resolveDir: root },
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  banner: { js: '// @ts-nocheck\n// Written by scripts/generate-codec.js. See LICENSE.' },
  outfile: 'web/generated/codec.js',
})
