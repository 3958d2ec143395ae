// A graph of files that are in memory.
import { createGraph } from '../../web/graph/graph.js'
import { loader } from '../unit/support.js'

export const ROOT = 'https://site.test/'

// Gives the node of the first file. `asked` gets the path of each that is read.
export function load(files, { asked = [], ...options } = {}) {
  async function read(url) {
    const path = decodeURI(url.slice(ROOT.length))
    asked.push(path)
    return Object.hasOwn(files, path) ? { text: files[path] } : undefined
  }
  const graph = createGraph({ host: { read, isLibrary: url => url.endsWith('/vue') }, root: ROOT,
    compiler: () => loader, settings: { imports: { vue: 'vue' } }, ...options })
  return graph.load(`./${Object.keys(files)[0]}`)
}

export const cssOf = async (files, options) => (await load(files, options)).styles.join('\n')
