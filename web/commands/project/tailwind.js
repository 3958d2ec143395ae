// What Tailwind needs of Node: its plugins, and the classes of files that a page does not read. The
// answers are kept, and bundled with it for the page.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { compileFunction } from 'node:vm'
import { build } from 'esbuild'
import { globToRegExp } from '../../graph/glob.js'
import { candidatesIn, createTailwind, keyOf, matcherOf } from '../../languages/tailwind.js'
import { isFile, listFiles, pathFrom, readText } from '../files.js'

/** @import { Source } from '../../languages/tailwind.js' */

const quote = JSON.stringify

/**
 * The path of a plugin or a configuration, and its value. It may be TypeScript or CommonJS.
 * @type {(specifier: string, importer: string) => Promise<[path: string, value: unknown]>}
 */
async function runModule(specifier, importer) {
  const folder = dirname(importer)
  const contents = `import * as all from ${quote(specifier)}; module.exports = all.default ?? all`
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    platform: 'node',
    external: ['tailwindcss', 'tailwindcss/*'],
    metafile: true,
    logLevel: 'silent',
    write: false,
  }).catch((error) => {
    throw new Error(`Cannot load "${specifier}". ${error.errors?.[0].text}`, { cause: error })
  })
  const path = join(folder, metafile.inputs['<stdin>'].imports[0].path)
  const module = { exports: {} }
  const run = compileFunction(outputFiles[0].text, ['module', 'require', '__dirname'])
  run(module, createRequire(path), dirname(path))
  return [path, module.exports]
}

/**
 * Whether the project's .gitignore names a path. Tailwind does not look there unless it is told to.
 * @type {(root: string) => (path: string) => boolean}
 */
function readIgnored(root) {
  const file = join(root, '.gitignore')
  const patterns = (isFile(file) ? readText(file).split(/\s*\n/) : [])
    .filter(line => /^[^#!]/.test(line))
    .map(line => line.replace(/\/$/, ''))
    .map(line => (line.includes('/') ? line.replace(/^\//, '') : `**/${line}`))
    .map(glob => globToRegExp(`${glob}{,/**}`))
  return path => patterns.some(pattern => pattern.test(pathFrom(root, path)))
}

/** @type {(source: Source, root: string) => string[]} */
function filesUnder({ base, pattern }, root) {
  const start = join(fileURLToPath(new URL('.', base)), pattern.replace(/[^/]*[*{?[].*/, ''))
  if (isFile(start)) return [start]
  const isIgnored = readIgnored(root)
  const skips = isIgnored(start) ? () => false : isIgnored
  return listFiles(start, start, skips).files.map(name => join(start, name))
    .filter(path => !skips(path))
}

/** @type {(root: string, sources: Source[], listed: string[]) => string[]} */
function scanUnlisted(root, sources, listed) {
  const [isWanted, known] = [matcherOf(sources), new Set(listed)]
  return sources.filter(({ negated }) => !negated)
    .flatMap(source => filesUnder(source, root))
    .map(path => pathToFileURL(path).href)
    .filter(url => !known.has(url) && isWanted(url))
    .flatMap(url => candidatesIn(readText(fileURLToPath(url)), url))
}

/**
 * The classes and variables that a stylesheet names.
 * @param {string} css
 */
const namesIn = css => [...css.matchAll(/\.((?:\\[\da-f]+ |\\.|[\w-])+)|--[\w-]+/g)]
  .map(([variable, name = variable]) => name.replace(/\\(?:([\da-f]+) |(.))/g,
    (_, code, character) => character ?? String.fromCodePoint(parseInt(code, 16))))

/** @type {(root: string) => import('./languages.js').Preparation} */
export function prepareTailwind(root) {
  /** @type {Map<string, string>} the path of each module, by its key */
  const modules = new Map()
  /** @type {Set<string>} Only those that became CSS: any other word might be a secret. */
  const candidates = new Set()

  /** @type {import('../../graph/host.js').Language} */
  async function compile(text, url, context) {
    let scanned = new Set()
    const result = await createTailwind(createRequire(join(root, 'package.json'))('tailwindcss'), {
      scan: (sources, listed) => [...(scanned = new Set(scanUnlisted(root, sources, listed)))],
      async load(specifier, importer) {
        const [path, value] = await runModule(specifier, fileURLToPath(importer))
        modules.set(keyOf(specifier, importer, context.root), path)
        return value
      },
    })(text, url, context)
    if (!scanned.size || typeof result === 'string') return result
    for (const name of namesIn(result.code)) if (scanned.has(name)) candidates.add(name)
    return result
  }

  return {
    load: () => compile,
    entry: () => `import * as tailwind from 'tailwindcss'
      import { createTailwind, preparedOutside }
        from ${quote(fileURLToPath(new URL('../../languages/tailwind.js', import.meta.url)))}
      export default createTailwind(tailwind, preparedOutside(${quote([...candidates].sort())}, {
        ${[...modules].map(([key, path]) => `${quote(key)}: () => require(${quote(path)})`)}
      }))`,
  }
}
