// How the loader's time grows with the number of modules, for the shapes that could be quadratic.
import { figure, verdict } from './measure.js'
import { withPages } from './pages.js'

const COUNT = 200

const range = count => [...Array(count).keys()]
const lines = (count, write) => range(count).map(write).join('\n')
const numbered = (count, write) => Object.fromEntries(range(count).map(n => [`${n}.js`, write(n)]))

const chain = link => count => ({
  ...numbered(count, n => `export const a${n} = 1; ${n ? link(n - 1) : 'export const b = 1'}`),
  'main.js': `export * from './${count - 1}.js'`,
})

const SHAPES = {
  'a chain of imports': chain(n => `import './${n}.js'`),
  'a chain of awaits': chain(n => `import './${n}.js'; await 0`),
  'a chain of re-exports': chain(n => `export { b } from './${n}.js'`),
  'a chain of export *': chain(n => `export * from './${n}.js'`),
  'a barrel of export *': count => ({
    ...numbered(count, n => `export const a${n} = 1`),
    'all.js': lines(count, n => `export * from './${n}.js'`),
    'main.js': `import { ${lines(count, n => `a${n},`)} } from './all.js'`,
  }),
  'one cycle': count => ({
    ...numbered(count, n => `import './${(n + 1) % count}.js'; import './0.js'`),
    'main.js': 'import "./0.js"',
  }),
}

// Runs in the page.
async function growth([small, large]) {
  const { interleave } = await import('/tests/bench/measure.js')
  const { createLoader } = await import('/wasm/dist/vuewasm.loader.js')
  const run = files => async () => {
    const start = performance.now()
    await createLoader({ files }).load('./main.js')
    return performance.now() - start
  }
  const times = await interleave({ small: run(small), large: run(large) }, { rounds: 3 })
  return times.large / times.small
}

export default async function* rows(goal) {
  yield* await withPages({ routes: { '/': '<!doctype html>' } }, async (visit) => {
    const page = await visit('/')
    const all = []
    for (const [name, shape] of Object.entries(SHAPES)) {
      const ours = await page.evaluate(growth, [shape(COUNT), shape(10 * COUNT)])
      const isMet = verdict(`under ${goal}×`, ours < goal)
      all.push({ measure: `  loader, ${name}`, ours: `${figure(ours)}×`, goal: isMet })
    }
    return all
  })
}
