// Finds the template in a file that the visitor opens.

import { normalizeText } from '../state/state.js'
import { attributeValue, childElements, descendants, parseMarkup, tagRange } from './markup.js'

/** @import { State } from '../state/state.js' */
/** @import { MarkupElement } from './markup.js' */

/**
 * Removes the indentation of the enclosing tag, unless a `<pre>` or the like would show it.
 * @param {string} text
 */
function dedent(text) {
  if (/<(pre|textarea)[\s>]/i.test(text)) return text.trim()
  const indents = text.match(/^[ \t]*(?=\S)/gm) ?? []
  const width = indents.reduce((least, indent) => Math.min(least, indent.length), text.length)
  return text.replace(new RegExp(`^[ \\t]{0,${width}}`, 'gm'), '').trim()
}

/**
 * @param {string} text
 * @param {MarkupElement} element
 */
function contentOf(text, element) {
  const attributesEnd = element.props.at(-1)?.loc.end.offset ?? tagRange(element).to
  const rest = text.slice(text.indexOf('>', attributesEnd) + 1, element.loc.end.offset)
  return dedent(rest.replace(new RegExp(`</${element.tag}\\s*>$`, 'i'), ''))
}

/** @param {string} text */
function fromComponent(text) {
  const blocks = childElements(parseMarkup(text, { interpolation: true }))
  const template = blocks.find(block => block.tag === 'template')
  if (!template) throw new Error('it has no <template> block')
  const language = attributeValue(template, 'lang') ?? 'html'
  if (language !== 'html') throw new Error(`its template is ${language}, and only HTML compiles`)
  const file = attributeValue(template, 'src')
  if (file) throw new Error(`its template is in ${file}; open that instead`)
  const scripts = blocks.filter(block => block.tag === 'script')
  const isTS = scripts.some(script => /^tsx?$/.test(attributeValue(script, 'lang') ?? ''))
  return { template: contentOf(text, template), isTS, inDom: false }
}

/**
 * A fragment is a template as it stands. Of a whole page, take what Vue would be mounted on.
 * @param {string} text
 */
function fromHtml(text) {
  const elements = descendants(parseMarkup(text))
  const body = elements.find(element => /^body$/i.test(element.tag))
  const isPage = body || /^\s*<(!doctype|html)/i.test(text)
  const app = elements.find(element => attributeValue(element, 'id') === 'app')
  const root = isPage && (app ?? body)
  return { template: root ? contentOf(text, root) : text }
}

/**
 * Throws an error that says why, if the file holds no template.
 * @param {File} file
 * @returns {Promise<Partial<State>>}
 */
export async function readTemplateFile(file) {
  if (!/\.(vue|html?)$/i.test(file.name)) throw new Error('it is not a .html or .vue file')
  const text = normalizeText(await file.text())
  if (text.includes('\0')) throw new Error('it is not UTF-8 text')
  const fields = /\.vue$/i.test(file.name) ? fromComponent(text) : fromHtml(text)
  if (!fields.template.trim()) throw new Error('its template is empty')
  return fields
}
