// The languages of a project, from its own packages: for Node, and bundled for a page.
import { readFileSync } from 'node:fs'
import { builtinModules, createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { createLess } from '../../languages/less.js'
import { createSass } from '../../languages/sass.js'
import { createStylus } from '../../languages/stylus.js'
import { findPackage, readPackageJson } from '../files.js'
import { prepareTailwind } from './tailwind.js'

/** @import { Language } from '../../graph/host.js' */

/**
 * @typedef {object} Preparation One language of one project.
 * @property {() => Language} load
 * @property {() => string} entry a module that gives the same to a page
 */

/** The package that compiles each `lang`. */
const PACKAGES = {
  scss: 'sass', sass: 'sass', less: 'less', styl: 'stylus', stylus: 'stylus', css: 'tailwindcss',
}

/** @param {string} name */
const ownFile = name => fileURLToPath(new URL(`../../languages/${name}.js`, import.meta.url))

const quote = JSON.stringify

/** @type {(root: string, name: string) => string} */
function requireFolder(root, name) {
  const folder = findPackage(root, name)
  if (folder) return folder
  throw new Error(`This needs the package "${name}". Run: npm install --save-dev ${name}`)
}

/** @type {(root: string, name: string) => any} */
function requirePackage(root, name) {
  requireFolder(root, name)
  return createRequire(join(root, 'package.json'))(name)
}

/** @type {(folder: string, major: number, minor: number) => boolean} */
function isAtLeast(folder, major, minor) {
  const [first, second] = readPackageJson(folder).version.split('.').map(Number)
  return first > major || (first === major && second >= minor)
}

/** @type {(root: string) => Preparation} */
function prepareSass(root) {
  /** @type {(minor: number, user: string) => void} */
  function needVersion(minor, user) {
    if (isAtLeast(requireFolder(root, 'sass'), 1, minor)) return
    throw new Error(`${user} needs sass 1.${minor} or later. Run: npm install --save-dev sass@1`)
  }
  return {
    load() {
      const isEmbedded = !findPackage(root, 'sass') && findPackage(root, 'sass-embedded')
      if (!isEmbedded) needVersion(45, 'vuewasm')
      return createSass(requirePackage(root, isEmbedded ? 'sass-embedded' : 'sass'))
    },
    entry() {
      needVersion(63, 'A page')
      return `import * as sass from 'sass'
        import { createSass } from ${quote(ownFile('sass'))}
        export default createSass(sass)`
    },
  }
}

/** @type {(root: string) => Preparation} */
const prepareLess = root => ({
  load: () => createLess(requirePackage(root, 'less').createFromEnvironment),
  // Its own file for browsers would compile the page's <link> elements too.
  entry: () => `import core from ${quote(join(requireFolder(root, 'less'), 'lib/less/index.js'))}
    import { createLess } from ${quote(ownFile('less'))}
    export default createLess(core)`,
})

/** @type {(root: string) => Preparation} */
function prepareStylus(root) {
  const builtIns = () =>
    readFileSync(join(requireFolder(root, 'stylus'), 'lib/functions/index.styl'), 'utf8')
  return {
    load: () => createStylus(requirePackage(root, 'stylus'), builtIns()),
    entry: () => `import stylus from 'stylus'
      import { createStylus } from ${quote(ownFile('stylus'))}
      export default createStylus(stylus, ${quote(builtIns())})`,
  }
}

/** @type {(contents: string, root: string) => Promise<string>} */
async function bundleForPage(contents, root) {
  const replaced = [...builtinModules.flatMap(name => [name, `node:${name}`]), 'glob', 'sax']
  const filter = new RegExp(`^(${replaced.join('|')})$`)
  const standIn = { path: ownFile('node-stand-ins') }
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: 'esm',
    minify: true,
    // Sass and Stylus find their own classes by name.
    keepNames: true,
    define: { '__dirname': '"/"', 'process.env.NODE_ENV': '"production"' },
    plugins: [{ name: 'node', setup: ({ onResolve }) => onResolve({ filter }, () => standIn) }],
    logLevel: 'silent',
    write: false,
  })
  return outputFiles[0].text
}

/**
 * No package is loaded until a file needs it.
 * @param {string} root the path of the project's folder
 */
export function loadLanguages(root) {
  const tailwind = findPackage(root, 'tailwindcss')
  /** @type {Record<string, Preparation>} */
  const preparations = {
    sass: prepareSass(root),
    less: prepareLess(root),
    stylus: prepareStylus(root),
    ...tailwind && isAtLeast(tailwind, 4, 0) && { tailwindcss: prepareTailwind(root) },
  }
  /** @type {Record<string, Language>} by package */
  const loaded = {}

  /** @type {Record<string, Language>} */
  const languages = Object.fromEntries(Object.entries(PACKAGES)
    .filter(([, name]) => preparations[name])
    .map(([lang, name]) =>
      [lang, (...given) => (loaded[name] ??= preparations[name].load())(...given)]))

  return {
    languages,

    /** A module for each package that was needed so far, whose default export is its language. */
    bundleUsed: () => Promise.all(Object.keys(loaded).sort().map(async name => ({
      name,
      langs: Object.entries(PACKAGES).filter(([, owner]) => owner === name).map(([lang]) => lang),
      code: await bundleForPage(preparations[name].entry(), root),
    }))),
  }
}
