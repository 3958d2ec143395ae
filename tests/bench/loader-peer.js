// The least that a page needs to load components with the official compiler and sucrase.
import { compileScript, compileStyle, parse } from
  '@vue/compiler-sfc/dist/compiler-sfc.esm-browser.js'
import { transform } from 'sucrase'

let count = 0

function compileComponent(text, filename) {
  const id = `data-v-${count++}`
  const { descriptor } = parse(text, { filename, sourceMap: false })
  for (const { content: source, scoped } of descriptor.styles) {
    const { code } = compileStyle({ source, filename, id, scoped })
    document.head.appendChild(document.createElement('style')).textContent = code
  }
  const options = { id, isProd: true, inlineTemplate: true, genDefaultAs: 'main', sourceMap: false }
  const { content } = compileScript(descriptor, options)
  return `${content}\nmain.__scopeId = '${id}'\nexport default main`
}

// The address of a module that has the file's code.
export async function prepare(url) {
  const text = await (await fetch(url)).text()
  const script = url.endsWith('.vue') ? compileComponent(text, url) : text
  const { code } = transform(script, { transforms: ['typescript'], disableESTransforms: true })
  const pieces = await Promise.all(code.split(/(?<=from ')(\.\/.*?)(?=')/).map((piece, index) =>
    (index % 2 ? prepare(new URL(piece, url).href) : piece)))
  return URL.createObjectURL(new Blob(pieces, { type: 'text/javascript' }))
}
