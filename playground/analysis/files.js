// Makes work of the files that the visitor opens: a project of components, or a template of HTML.

import { toProject } from '../state/project.js'
import { DEFAULTS, normalizeText } from '../state/state.js'
import { attributeValue, descendants, parseMarkup, tagRange } from './markup.js'

/** @import { Work } from '../state/project.js' */
/** @import { State } from '../state/state.js' */
/** @import { MarkupElement } from './markup.js' */

const MOUNT = /(?:\.mount\(|\.\$mount\(|\bel:)\s*(?:document\.(\w+)\(\s*)?["'`]([^"'`]+)/
const DELIMITERS = /\bdelimiters\s*[:=]\s*\[\s*(["'`])(\S+?)\1\s*,\s*(["'`])(\S+?)\3/

/**
 * Removes the indentation of the enclosing tag, unless a `<pre>` or the like would show it.
 * @param {string} text
 */
export function dedent(text) {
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

/**
 * @param {MarkupElement} element
 * @param {string} selector a tag, an id, a class, or a tag with one of those
 */
function matches(element, selector) {
  const [tag, kind, name] = selector.split(/([#.])/)
  if (tag && tag.toLowerCase() !== element.tag.toLowerCase()) return false
  const values = attributeValue(element, kind === '#' ? 'id' : 'class')?.split(/\s+/) ?? []
  return !kind || values.includes(name)
}

/**
 * The element that the page's script mounts Vue on, or else the likeliest one.
 * @param {string} page
 * @param {MarkupElement[]} elements
 */
function mountPoint(page, elements) {
  const [, finder, argument] = MOUNT.exec(page) ?? []
  const named = argument ? [finder === 'getElementById' ? `#${argument}` : argument] : []
  return [...named, '#app', '#root', 'body']
    .map(selector => elements.find(element => matches(element, selector)))
    .find(Boolean)
}

/**
 * A fragment is a template as it stands. Of a whole page, take what Vue would be mounted on.
 * @param {string} text
 * @returns {State}
 */
function fromHtml(text) {
  const elements = descendants(parseMarkup(text))
  const isPage = /^\s*<(!doctype|html)/i.test(text) || MOUNT.test(text)
    || elements.some(element => matches(element, 'body'))
  const root = isPage && mountPoint(text, elements)
  const template = root ? contentOf(text, root) : text
  if (!template.trim()) throw new Error('its template is empty')
  const [, , open, , close] = DELIMITERS.exec(text) ?? []
  return { ...DEFAULTS, template, ...(open && { delimiters: `${open} ${close}` }) }
}

/** @param {File} file */
async function readText(file) {
  const bytes = await file.arrayBuffer()
  try {
    return normalizeText(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (cause) {
    throw new Error(`${file.name} is not UTF-8 text`, { cause })
  }
}

/**
 * Throws an error that says why, if the files make no work.
 * @param {File[]} files
 * @returns {Promise<Work>}
 */
export async function readFiles(files) {
  const entries = await Promise.all(files.map(async (file) => {
    return [file.name.replace(/\.\w+$/, ending => ending.toLowerCase()), await readText(file)]
  }))
  const [[name, text]] = entries
  if (entries.length === 1 && /\.html?$/.test(name)) return fromHtml(text)
  return toProject({ files: Object.fromEntries(entries) })
}
