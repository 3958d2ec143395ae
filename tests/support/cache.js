// The ignored .cache/ folder, for whatever is slow to fetch or to compute.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createHash } from 'node:crypto'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

export const cachePath = (...parts) => join(root, '.cache', ...parts)

export const digest = text => createHash('sha1').update(text).digest('base64url').slice(0, 16)

// Names the code that an answer depends on: files, by their paths from the root.
export const digestOfFiles = paths =>
  digest(paths.map(path => digest(readFileSync(join(root, path)))).join())

// What `compute` gives, kept as JSON. The name must change whenever the value would.
export function cached(name, compute) {
  const path = cachePath(`${name}.json`)
  if (!existsSync(path)) {
    // Test files run side by side, so none may see half a file.
    const draft = `${path}.${process.pid}`
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(draft, JSON.stringify(compute()))
    renameSync(draft, path)
  }
  return JSON.parse(readFileSync(path, 'utf8'))
}
