// Finds a page's tags, and edits them where they stand, so that all else stays as it was written.

/**
 * @typedef {import('../core/diagnostic.js').Span} Span
 * @typedef {{ value: string, span: Span }} Attribute
 *
 * @typedef {object} Tag
 * @property {string} name in lower case; that of an end tag starts with "/"
 * @property {Map<string, Attribute>} attributes
 * @property {Span} span with the content and the end tag, if it has `content`
 * @property {Attribute} [content] of a script, a style or another element that holds only text
 *
 * @typedef {[span: Span, replacement: string]} Edit
 */

const ATTRIBUTE = /([^\s"'/>=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/g
const COMMENT_OR_TAG =
  /<!--[^]*?(?:-->|$)|<(\/?[a-z][^\s/>]*)((?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*)>?/gi
const HOLDS_TEXT = /^(script|style|textarea|title)$/

/** @type {(text: string, offset: number) => Tag['attributes']} */
const readAttributes = (text, offset) => new Map([...text.matchAll(ATTRIBUTE)].reverse().map(
  ({ 0: whole, 1: name, 2: double, 3: single, 4: bare, index }) => [name.toLowerCase(), {
    value: (double ?? single ?? bare ?? '').replaceAll('&amp;', '&'),
    span: [offset + index, offset + index + whole.length],
  }]))

/** @type {(html: string) => Tag[]} */
export function findTags(html) {
  const tags = []
  const pattern = new RegExp(COMMENT_OR_TAG)
  for (let match; (match = pattern.exec(html));) {
    if (!match[1]) continue
    const name = match[1].toLowerCase()
    const attributes = readAttributes(match[2], match.index + 1 + name.length)
    /** @type {Tag} */
    const tag = { name, attributes, span: [match.index, pattern.lastIndex] }
    if (HOLDS_TEXT.test(name)) {
      const start = pattern.lastIndex
      const endTag = Object.assign(new RegExp(`</${name}\\b[^>]*>|$`, 'gi'), { lastIndex: start })
      const end = endTag.exec(html)?.index ?? html.length
      tag.content = { value: html.slice(start, end), span: [start, end] }
      tag.span[1] = pattern.lastIndex = endTag.lastIndex
    }
    tags.push(tag)
  }
  return tags
}

/** @type {(tag: Tag, name: string) => string | undefined} */
export const attributeOf = (tag, name) => tag.attributes.get(name)?.value

/** @type {(name: string, value: string) => string} */
export function attribute(name, value) {
  const text = value.replaceAll('&', '&amp;')
  return text.includes('"')
    ? `${name}='${text.replaceAll("'", '&#39;')}'`
    : `${name}="${text}"`
}

/**
 * JSON that cannot end the script that holds it, and is the same in any encoding.
 * @param {unknown} value
 */
export const scriptJson = value => JSON.stringify(value).replace(/[<\u007f-\uffff]/g,
  unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** The edits may not overlap. @type {(text: string, edits: Edit[]) => string} */
export function applyEdits(text, edits) {
  let result = ''
  let done = 0
  const inOrder = edits.toSorted(([a], [b]) => a[0] - b[0] || a[1] - b[1])
  for (const [[start, end], replacement] of inOrder) {
    result += text.slice(done, start) + replacement
    done = end
  }
  return result + text.slice(done)
}

/**
 * Where the head ends, which a page need not spell out.
 * @param {Tag[]} tags
 */
export function endOfHead(tags) {
  const ofHead = /^\/?(html|meta|title|link|style|script|base)$|^head$/
  const next = tags.find(({ name }) => name === '/head') ??
    tags.find(({ name }) => !ofHead.test(name))
  return next?.span[0] ?? tags.at(-1)?.span[1] ?? 0
}

/**
 * Where a script can be that waits for no stylesheet, and comes after all that bears on it.
 * @param {Tag[]} tags
 */
export function beforeStylesheets(tags) {
  const end = endOfHead(tags)
  const last = tags.findLastIndex(tag => tag.name === 'base' ||
    tag.attributes.has('charset') || tag.attributes.has('http-equiv') ||
    attributeOf(tag, 'type') === 'importmap')
  const sheet = tags.slice(last + 1).find(tag => attributeOf(tag, 'rel') === 'stylesheet')
  return Math.max(Math.min(sheet?.span[0] ?? end, end), tags[last]?.span[1] ?? 0)
}

/** @type {(offset: number, lines: string[]) => Edit} */
export const insertion = (offset, lines) => [[offset, offset], `${lines.join('\n')}\n`]
