// Where esbuild finds the imports of a package, in the cases where Vite decides otherwise than it.
import { isBuiltin } from 'node:module'
import { dirname, join } from 'node:path'
import { applyAlias } from '../../graph/settings.js'
import { extensionOf, isBare, queryOf, withoutQuery } from '../../graph/urls.js'
import {
  findPackage, isFile, packageAround, packageNameOf, readPackageJson, readText,
} from '../files.js'

/** @import { OnResolveArgs, OnResolveResult, PluginBuild } from 'esbuild' */
/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Project } from '../project/project.js' */

/** Marks a question that is for esbuild itself. */
export const NATIVE = Symbol('native')

/** The namespace of modules that a browser cannot have. They are empty. */
export const ABSENT = 'absent'

/**
 * From Vite 8 on, as in Node, the default import of CommonJS is all of `module.exports` if the
 * project says that its files are modules. A component's JavaScript does not count as such a file.
 * @type {(project: Project, importer: GraphNode, specifier: string) => boolean}
 */
export const takesWholeExports = ({ importsLikeNode }, { url, unit }, specifier) =>
  importsLikeNode && Boolean(unit?.isTyped || extensionOf(url) !== 'vue') &&
  Boolean(unit?.imports.find(record => record.specifier === specifier)?.names?.includes('default'))

/** @type {(folder: string, name: string) => boolean} */
function isOptionalPeer(folder, name) {
  const { name: owner, peerDependenciesMeta } = readPackageJson(folder)
  if (owner || dirname(folder) === folder) return Boolean(peerDependenciesMeta?.[name]?.optional)
  return isOptionalPeer(dirname(folder), name)
}

/**
 * Many packages name a UMD file as their `browser`, beside a `module` that is as good and smaller.
 * @type {(folder: string) => string | undefined}
 */
function moduleBesideUmd(folder) {
  const { exports, browser, module } = readPackageJson(folder)
  if (exports || typeof browser !== 'string' || !module) return undefined
  const [forBrowsers, asModule] = [join(folder, browser), join(folder, module)]
  if (!isFile(forBrowsers) || !isFile(asModule)) return undefined
  return /(^|[\s;}])(import|export)\s*[\s{*]/.test(readText(forBrowsers)) ? undefined : asModule
}

/**
 * @type {(build: PluginBuild, specifier: string,
 *   from: Pick<OnResolveArgs, 'resolveDir' | 'kind'>) => Promise<OnResolveResult>}
 */
const ask = (build, specifier, { resolveDir, kind }) => build
  .resolve(withoutQuery(specifier), { resolveDir, kind, pluginData: NATIVE })
  .then(result => ({ ...result, suffix: queryOf(specifier) }))

/**
 * Gives nothing where esbuild does the same.
 * @type {(project: Project, build: PluginBuild, name: string, args: OnResolveArgs) =>
 *   Promise<OnResolveResult | undefined>}
 */
async function resolveName({ root, config }, build, name, args) {
  const owner = packageNameOf(name)
  // `require('vue')` must not give a second Vue.
  if (['vue', ...config.resolve?.dedupe ?? []].includes(owner) && findPackage(root, owner)) {
    return ask(build, name, { resolveDir: root, kind: 'import-statement' })
  }
  const folder = findPackage(args.resolveDir, owner)
  if (!folder) {
    if (!isBuiltin(name) && !isOptionalPeer(args.resolveDir, owner)) return undefined
    const replaced = await ask(build, name, args)
    return replaced.errors?.length ? { path: name, namespace: ABSENT } : replaced
  }
  if (name === owner) {
    const path = args.kind !== 'require-call' && moduleBesideUmd(folder)
    return path ? ask(build, path, args) : undefined
  }
  // Unlike Node, Vite also tries endings on what `exports` leads to.
  for (const ending of extensionOf(name) ? [] : ['', '.js', '.mjs', '/index.js']) {
    const result = await ask(build, name + ending, args)
    if (!result.errors?.length) return result
  }
  return undefined
}

/**
 * The result gives nothing where esbuild can go on by itself, unless it `insists`.
 * @type {(project: Project, build: PluginBuild) =>
 *   (args: OnResolveArgs, insists?: boolean) => Promise<OnResolveResult | undefined>}
 */
export function createPackageResolver(project, build) {
  /** @type {Map<string, Promise<OnResolveResult | undefined>>} */
  const answers = new Map()
  return async (args, insists) => {
    const { path, resolveDir, kind } = args
    const aliased = applyAlias(project.settings, path)
    if (aliased && !isBare(aliased)) return ask(build, join(project.root, aliased), args)
    const specifier = aliased ?? path
    const isName = (isBare(specifier) && !specifier.startsWith('#')) || isBuiltin(specifier)
    const key = `${specifier} ${kind} ${packageAround(resolveDir) ?? resolveDir}`
    if (isName && !answers.has(key)) answers.set(key, resolveName(project, build, specifier, args))
    const answer = await answers.get(key)
    if (answer || !(insists || aliased || queryOf(path))) return answer
    return ask(build, specifier, args)
  }
}
