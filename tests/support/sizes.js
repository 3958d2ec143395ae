import { gzipSync } from 'node:zlib'

// In bytes, gzipped. CI holds the modules to these.
export const BUDGETS = {
  'runtime.wasm': 33_000,
  'compiler.wasm': 80_000,
  'sfc.wasm': 160_000,
  'vuewasm.csp.js': 45_000,
  'vuewasm.portable.js': 75_000,
}

export const gzippedSize = bytes => gzipSync(bytes, { level: 9 }).length
