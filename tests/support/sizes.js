import { gzipSync } from 'node:zlib'

// In bytes, gzipped. The benchmark reports against the goals, and CI holds the budgets.
export const GOALS = { 'runtime.wasm': 30_000, 'compiler.wasm': 75_000 }
export const BUDGETS = { ...GOALS, 'runtime.wasm': 36_500 }

export const gzippedSize = bytes => gzipSync(bytes, { level: 9 }).length
