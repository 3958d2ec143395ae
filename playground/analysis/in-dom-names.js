// What the browser's parser does to the names in a tag, and what to write instead.

import { toRange } from './compilation.js'
import { note, tagRange } from './markup.js'

/** @import { Attribute, MarkupElement } from './markup.js' */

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
 * @param {MarkupElement} written
 * @param {Element} element what it became
 */
export function* changedNames(written, element) {
  if (element.localName !== written.tag) {
    const advice = /[a-z][A-Z]/.test(written.tag) ? ` Write <${kebab(written.tag)}>.` : ''
    yield note(`<${written.tag}> became <${element.localName}>: HTML ignores the case of names.${
      advice}`, tagRange(written))
  }
  const kept = new Set(element.getAttributeNames())
  const seen = new Set()
  for (const attribute of written.props) {
    const name = attribute.rawName ?? attribute.name
    const [lower, range] = [name.toLowerCase(), toRange(attribute.loc)]
    if (seen.has(lower)) {
      yield note(`The second ${name} was dropped: HTML keeps only the first.`, range)
    } else if (!kept.has(name) && kept.has(lower)) {
      const advice = adviceFor(attribute, element)
      yield note(`${name} was lower-cased to ${lower}. ${advice}`.trim(), range)
    }
    seen.add(lower)
  }
}
