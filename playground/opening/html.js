// Makes a template of an HTML file.

import { attributeValue, dedent, descendants, parseMarkup, tagRange } from '../analysis/markup.js'
import { DEFAULTS } from '../state/state.js'

/** @import { MarkupElement } from '../analysis/markup.js' */
/** @import { State } from '../state/state.js' */

const MOUNT = /(?:\.mount\(|\.\$mount\(|\bel:)\s*(?:document\.(\w+)\(\s*)?["'`]([^"'`]+)/
const DELIMITERS = /\bdelimiters\s*[:=]\s*\[\s*(["'`])(\S+?)\1\s*,\s*(["'`])(\S+?)\3/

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
export function fromHtml(text) {
  const elements = descendants(parseMarkup(text))
  const isPage = /^\s*<(!doctype|html)/i.test(text) || MOUNT.test(text)
    || elements.some(element => matches(element, 'body'))
  const root = isPage && mountPoint(text, elements)
  const template = root ? contentOf(text, root) : text
  if (!template.trim()) throw new Error('its template is empty')
  const [, , open, , close] = DELIMITERS.exec(text) ?? []
  return { ...DEFAULTS, template, ...(open && { delimiters: `${open} ${close}` }) }
}
