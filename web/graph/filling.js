// Fills a page's cache ahead of its first visitor.
import { Cache, writeEntries } from './cache.js'
import { createGraph } from './graph.js'
import { trailsFrom } from './problems.js'

/**
 * Compiles as the page will. So `host` must answer as the page's will, `compiler` is that of
 * loader.wasm, and `root` is a URL that no file mentions. A file that fails is left to the page.
 * @param {import('./graph.js').GraphOptions} options
 * @param {string[]} entries what the page's tags import
 * @param {string[]} [others] such as the files that a computed import may name
 * @returns {Promise<{ first: string, rest: string, files: string[], libraries: string[] }>}
 *   `first` and `rest` are the texts for the setting `units`: what the entries import statically,
 *   and all else. `files` and `libraries` are the URLs that the page needs for the first.
 */
export async function fillCache(options, entries, others = []) {
  const cache = new Cache()
  const unit = { dev: Boolean(options.settings?.dev) }
  const graph = createGraph({ ...options, host: { ...options.host, cache }, unit, isPage: true })
  const crawled = await graph.crawl([...entries, ...others])
  const starts = crawled.entries.slice(0, entries.length).flatMap(node => node ?? [])
  const early = new Set(starts.flatMap(start =>
    [start.url, ...trailsFrom(start, edge => !edge.isDynamic).map(({ edge }) => edge.node?.url)]))
  const all = [...cache.entries].sort(([a], [b]) => (a < b ? -1 : 1))
  const first = all.filter(([url]) => early.has(url))
  const needed = (/** @type {'files' | 'libraries'} */ kind) =>
    [...new Set(first.flatMap(([, { needs }]) => needs?.[kind] ?? []))]
  return {
    first: writeEntries(first, options.root),
    rest: writeEntries(all.filter(([url]) => !early.has(url)), options.root),
    files: needed('files'),
    libraries: needed('libraries'),
  }
}
