// Real components and scripts: the files of the npm packages in tests/cases/*corpus.json.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { cached, digest } from './cache.js'
import { unpack } from './packages.js'

const require = createRequire(import.meta.url)
const lists = [require('../cases/corpus.json'), require('../cases/component-corpus.json')]

// Changes whenever the files do.
export const version = digest(lists.join())

function listFiles(folder, ending) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile() && entry.name.endsWith(ending))
    .map(entry => relative(folder, join(entry.parentPath, entry.name)))
    .sort()
}

// Each entry has an `id` that starts with its package, an absolute `filename` and a `source`.
function filesOf(ending) {
  return lists.flatMap((packages) => {
    const folder = unpack(packages)
    const name = `corpus/${digest(packages.join())}${ending}`
    return cached(name, () => listFiles(folder, ending)).map(id => ({
      id,
      filename: join(folder, id),
      get source() {
        return readFileSync(this.filename, 'utf8')
      },
    }))
  })
}

export const components = filesOf('.vue')
export const typescriptFiles = filesOf('.ts')
