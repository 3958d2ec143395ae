import { gzipSync } from 'node:zlib'

// In bytes, gzipped. CI holds the modules to these.
export const BUDGETS = {
  'runtime.wasm': 34_000,
  'compiler.wasm': 85_000,
  'sfc.wasm': 250_000,
  'vuewasm.csp.js': 47_000,
  'vuewasm.portable.js': 78_000,
}

export const gzippedSize = bytes => gzipSync(bytes, { level: 9 }).length
