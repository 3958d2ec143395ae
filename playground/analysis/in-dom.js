// A template written in a page reaches Vue only after the browser has parsed and reprinted it.

import { toRange } from './compilation.js'
import { childElements, descendants, parseMarkup, tagRange } from './markup.js'

/** @import { Problem } from './compilation.js' */
/** @import { MarkupElement } from './markup.js' */
/** @import { Range } from './spans.js' */
/** @typedef {{ element: Element, parent?: MarkupElement }} Placement */

const MARKER = 'data-vuewasm-index'

/**
 * Parses in a document with no window, where nothing runs and nothing loads.
 * @param {string} markup
 */
function parseInert(markup) {
  const container = document.implementation.createHTMLDocument('').createElement('div')
  container.innerHTML = markup
  return container
}

/** @param {string} template */
export function passThroughDom(template) {
  return parseInert(template).innerHTML
}

/**
 * @param {string} message
 * @param {Range} [range]
 * @returns {Problem}
 */
const note = (message, range) => ({ severity: 'note', message, range })

/**
 * Numbers each element with an attribute, so that it can be found after the browser's parser.
 * @param {string} template
 * @param {MarkupElement[]} elements
 */
function numberElements(template, elements) {
  let done = 0
  const pieces = elements.map((element, index) => {
    const piece = template.slice(done, done = tagRange(element).to)
    return `${piece} ${MARKER}="${index}"`
  })
  return pieces.join('') + template.slice(done)
}

/**
 * Where the browser put each written element, and the elements that it made up.
 * @param {string} template
 * @param {MarkupElement[]} elements
 */
function placeElements(template, elements) {
  /** @type {Map<MarkupElement, Placement>} */
  const placed = new Map()
  /** @type {Placement[]} */
  const added = []
  /** @type {(node: Element, parent?: MarkupElement) => void} */
  const visit = (node, parent) => {
    for (const element of (node instanceof HTMLTemplateElement ? node.content : node).children) {
      const written = elements[Number(element.getAttribute(MARKER) ?? -1)]
      if (written && !placed.has(written)) placed.set(written, { element, parent })
      else added.push({ element, parent })
      visit(element, written ?? parent)
    }
  }
  visit(parseInert(numberElements(template, elements)))
  return { placed, added }
}

/**
 * @param {MarkupElement} written
 * @param {Element} element
 */
function* renamings(written, element) {
  if (element.localName !== written.tag) {
    yield note(`<${written.tag}> became <${element.localName}>: HTML ignores the case of names.`
      + ' Write it in kebab-case.', tagRange(written))
  }
  const names = element.getAttributeNames()
  for (const { name, rawName = name, loc } of written.props) {
    if (!names.includes(rawName) && names.includes(rawName.toLowerCase())) {
      yield note(`${rawName} was lower-cased to ${rawName.toLowerCase()}. Write it in kebab-case.`,
        toRange(loc))
    }
  }
}

/** @param {Element} element */
function ignoresSelfClosing(element) {
  const isVoid = !element.outerHTML.endsWith(`</${element.localName}>`)
  return element instanceof HTMLElement && !isVoid
}

/**
 * @param {{ children: object[] }} parent
 * @param {Map<MarkupElement, Placement>} placed
 * @param {MarkupElement} [expectedParent] the nearest written ancestor that the browser kept
 * @returns {Generator<Problem>}
 */
function* changesWithin(parent, placed, expectedParent) {
  for (const written of childElements(parent)) {
    const placement = placed.get(written)
    const [name, range] = [`<${written.tag}>`, tagRange(written)]
    if (placement) {
      yield* renamings(written, placement.element)
      if (written.isSelfClosing && ignoresSelfClosing(placement.element)) {
        yield note(`<${written.tag} /> stayed open: HTML ignores a self-closing slash.`
          + ` Write </${written.tag}>.`, range)
      }
      const isMoved = placement.parent !== expectedParent && !placement.parent?.isSelfClosing
      if (expectedParent && isMoved) {
        yield note(`${name} was moved out of <${expectedParent.tag}>, which cannot hold it.`, range)
      }
    } else {
      yield note(`${name} was dropped: HTML allows no such element here.`, range)
    }
    yield* changesWithin(written, placed, placement ? written : expectedParent)
  }
}

/**
 * Says in words what the browser's parser does to a template. Ranges are in the template.
 * @param {string} template
 * @returns {Problem[]}
 */
export function explainDomChanges(template) {
  const root = parseMarkup(template)
  const { placed, added } = placeElements(template, descendants(root))
  const additions = added.map(({ element, parent }) => {
    const place = parent ? ` inside <${parent.tag}>` : ''
    return note(`<${element.localName}> was added${place}.`, parent && tagRange(parent))
  })
  return [...additions, ...changesWithin(root, placed)]
    .sort((a, b) => (a.range?.from ?? 0) - (b.range?.from ?? 0))
}
