// What the browser's parser does to the names in a tag, and what to write instead.

import { toRange } from '../analysis/compilation.js'
import { tagRange } from '../analysis/markup.js'

/** @import { Attribute, MarkupElement } from '../analysis/markup.js' */
/** @import { Place } from './places.js' */

/** @param {string} name */
const kebab = name => name.replace(/\B([A-Z])/g, '-$1').toLowerCase()

/**
 * Kebab-case helps only where Vue turns it back into camelCase.
 * @param {Attribute} attribute
 * @param {Element} element
 */
function adviceFor({ name, rawName, arg }, element) {
  const written = rawName ?? name
  const takesProps = element instanceof HTMLUnknownElement || /-|^slot$/.test(element.localName)
  if (arg && !arg.isStatic) return 'Give the variable a name in lower case.'
  if (rawName && name === 'slot') return 'Give the slot a name in lower case, here and in <slot>.'
  if (!/[a-z][A-Z]/.test(written.replace(/(?<=.)\..*/, ''))) return ''
  if (takesProps || (rawName && /[A-Z]/.test(name))) return `Write ${kebab(written)}.`
  if (arg && name === 'bind') return `Write ${kebab(written)}.camel.`
  if (arg && name === 'on') return `Write v-on="{ ${arg.content}: … }".`
  return ''
}

/**
 * To Vue, a name that starts with a capital is a component's, whatever HTML has under that name.
 * @param {string} tag as written
 * @param {Place} place
 */
function describeRenaming(tag, { node, name }) {
  const start = `<${tag}> became <${name}>`
  const hasWords = /[a-z][A-Z]/.test(tag)
  const isNative = !(node instanceof HTMLUnknownElement) && !name.includes('-')
  if (isNative && /^[A-Z].*[a-z]/.test(tag)) {
    const advice = hasWords ? `Write <${kebab(tag)}>` : `Give it a name like <my-${kebab(tag)}>`
    return `${start}, the browser’s own element, and not your component. ${advice}.`
  }
  if (name.toLowerCase() !== tag.toLowerCase()) return `${start}: HTML takes it for that element.`
  return `${start}: HTML ignores the case of names.${hasWords ? ` Write <${kebab(tag)}>.` : ''}`
}

/**
 * @param {MarkupElement} written
 * @param {Place} place what it became
 */
export function* changedNames(written, place) {
  const element = /** @type {Element} */ (place.node)
  if (place.name !== written.tag) {
    yield { message: describeRenaming(written.tag, place), range: tagRange(written) }
  }
  const kept = new Map(element.getAttributeNames().map(name => [name.toLowerCase(), name]))
  const seen = new Set()
  for (const [index, attribute] of written.props.entries()) {
    const name = attribute.rawName ?? attribute.name
    const [lower, range] = [name.toLowerCase(), toRange(attribute.loc)]
    const became = kept.get(lower) ?? name
    if (seen.has(lower)) {
      yield { message: `The second ${name} was dropped: HTML keeps only the first.`, range }
    } else if (became !== name) {
      const verb = became === lower ? 'was lower-cased to' : 'became'
      const message = `${name} ${verb} ${became}. ${adviceFor(attribute, element)}`.trim()
      yield { message, range }
    }
    // A quote in a name is where a value that lacks its own closing quote was taken to end.
    if (/["']/.test(written.props[index + 1]?.name ?? '') && !/["']/.test(name)) {
      const message = `The value of ${name} runs on to the next quote.`
      yield { message: `${message} Is its own closing quote missing?`, range }
    }
    seen.add(lower)
  }
}
