export const BASE = { filename: 'a.css', id: 'data-v-7ba5', scoped: true }

// Both compilers log a warning for the old deep combinators.
export function quietly(compiler, options) {
  const { warn } = console
  console.warn = () => {}
  try {
    return compiler.compileStyle({ ...BASE, ...options })
  } finally {
    console.warn = warn
  }
}
