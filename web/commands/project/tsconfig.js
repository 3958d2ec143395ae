// What tsconfig.json or jsconfig.json says of a project's sources, in the form that a page follows.
import { flagsOf, placesByConfig } from '../../graph/tsconfig.js'
import { pathBetween, unescapePath } from '../../graph/urls.js'
import { createFileHost } from '../../sfc/file-host.js'

/** @import { Alias, Settings } from '../../graph/settings.js' */

/**
 * The aliases are those with one place each. Where the others lead is recorded import by import.
 * @type {(rootUrl: string) => { aliases: Alias[], flags: Settings }}
 */
export function readTsconfig(rootUrl) {
  const project = createFileHost().projectFor(`${rootUrl}src/main.ts`)
  if (!project) return { aliases: [], flags: {} }
  const keys = Object.keys(project.options.paths ?? {}).filter(key => /^[^*]+\/\*$/.test(key))
  const aliases = keys.sort((a, b) => b.length - a.length).flatMap((key) => {
    const find = key.slice(0, -1)
    const [place, other] = placesByConfig(project, find).aliased
    if (!place || other) return []
    return { find, replacement: unescapePath(pathBetween(rootUrl, place)).replace(/^(\.\/)?/, '/') }
  })
  return { aliases, flags: flagsOf(project) }
}
