// A template written in a page reaches Vue only after the browser has parsed and reprinted it.

import { toCompilerOptions } from '../state/options.js'
import { compilesAlike, inSourceOrder, toRange } from './compilation.js'
import { changedNames } from './in-dom-names.js'
import { childElements, descendants, note, parseMarkup, tagRange } from './markup.js'

/** @import { Settings } from '../state/options.js' */
/** @import { Location, Problem } from './compilation.js' */
/** @import { MarkupElement } from './markup.js' */
/** @typedef {{ element: Element, parent?: MarkupElement }} Placement */
/** @typedef {{ type: number, content: unknown, loc: Location & { source: string } }} Leaf */

const [TEXT, INTERPOLATION] = [2, 5]
const EOF_IN_TAG = 9
const HOLDS_NO_TEXT = /^(table|thead|tbody|tfoot|tr|colgroup)$/i
const HOLDS_NO_TAGS = /^(textarea|title)$/i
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

/** @param {Element} element */
function ignoresSelfClosing(element) {
  const isVoid = !element.outerHTML.endsWith(`</${element.localName}>`)
  return element instanceof HTMLElement && !isVoid
}

/**
 * @param {{ children: object[], tag?: string }} parent
 * @param {boolean} isKept whether the browser kept the parent
 */
function* changedTexts({ children, tag = '' }, isKept) {
  for (const { type, loc } of /** @type {Leaf[]} */ (children)) {
    if ((type !== TEXT && type !== INTERPOLATION) || !loc.source.trim()) continue
    const opening = /<[a-z!?/][\w-]*/i.exec(loc.source)?.[0]
    if (type === INTERPOLATION && opening && !HOLDS_NO_TAGS.test(tag)) {
      const message = `${opening} starts a tag, even in an interpolation. Write &lt; for <.`
      yield note(message, toRange(loc))
    }
    if (isKept && HOLDS_NO_TEXT.test(tag)) {
      yield note(`This text was moved out of the table: <${tag}> cannot hold text.`, toRange(loc))
    }
  }
}

/**
 * A quote in a name is where a value that lacks its own closing quote was taken to end.
 * @param {MarkupElement} written
 */
function* runawayValue({ props }) {
  const culprit = props.find((_, index) => /["']/.test(props[index + 1]?.name ?? ''))
  if (!culprit) return
  yield note(`The value of ${culprit.rawName ?? culprit.name} runs on to the next quote.`
    + ' Is its own closing quote missing?', toRange(culprit.loc))
}

/**
 * Why an element is not inside the one that it was written in. Only a table moves an element, to
 * a place before itself. Otherwise the outer element has ended early.
 * @param {MarkupElement} written
 * @param {MarkupElement} parent
 * @param {Map<MarkupElement, Placement>} placed
 */
function displacement(written, parent, placed) {
  const [inner, outer] = [written, parent].map(item => placed.get(item)?.element)
  const isMoved = inner && outer
    && outer.compareDocumentPosition(inner) & Node.DOCUMENT_POSITION_PRECEDING
  const message = isMoved
    ? `<${written.tag}> was moved out of <${parent.tag}>, which cannot hold it.`
    : `<${parent.tag}> ends before this <${written.tag}>: HTML closes it by itself.`
  return { isMoved, note: note(message, tagRange(written)) }
}

/**
 * @param {{ children: object[] }} parent
 * @param {Map<MarkupElement, Placement>} placed
 * @param {MarkupElement} [expectedParent] the nearest written ancestor that the browser kept
 * @returns {Generator<Problem>}
 */
function* changesWithin(parent, placed, expectedParent) {
  yield* changedTexts(parent, parent === expectedParent)
  let hasEnded = false
  for (const written of childElements(parent)) {
    const placement = placed.get(written)
    const range = tagRange(written)
    if (placement) {
      yield* changedNames(written, placement.element)
      yield* runawayValue(written)
      if (written.isSelfClosing && ignoresSelfClosing(placement.element)) {
        yield note(`<${written.tag} /> stayed open: HTML ignores a self-closing slash.`
          + ` Write </${written.tag}>.`, range)
      }
      const isElsewhere = placement.parent !== expectedParent && !placement.parent?.isSelfClosing
      if (expectedParent && isElsewhere && !hasEnded) {
        const change = displacement(written, expectedParent, placed)
        hasEnded = !change.isMoved
        yield change.note
      }
    } else {
      yield note(`<${written.tag}> was dropped: HTML allows no such element here.`, range)
    }
    yield* changesWithin(written, placed, placement ? written : expectedParent)
  }
}

/**
 * Both parsers drop a tag that the text ends in, so it is the first one after all that was read.
 * @param {string} template
 * @param {{ children: object[] }} root
 */
function endlessTag(template, root) {
  let last = /** @type {MarkupElement} */ (root)
  while (last.children?.length) last = /** @type {MarkupElement} */ (last.children.at(-1))
  const read = last === root ? 0
    : last.tag ? last.props.at(-1)?.loc.end.offset ?? tagRange(last).to : last.loc.end.offset
  const from = read + Math.max(0, template.slice(read).search(/<[a-z]/i))
  return note('This tag never ends, so it was dropped with all that follows.'
    + ' Is a closing quote or a > missing?', { from, to: template.length })
}

/**
 * @param {string} template
 * @param {Settings} settings
 */
function summary(template, settings) {
  const reprinted = passThroughDom(template)
  if (reprinted === template) return 'Nothing changed.'
  return compilesAlike(template, reprinted, settings)
    ? 'Only the spelling changed.'
    : 'The browser reads this differently from Vue’s own parser, so the code is not the same.'
}

/**
 * Says in words what the browser's parser does to a template. Ranges are in the template.
 * @param {string} template
 * @param {Settings} settings
 * @returns {Problem[]}
 */
export function explainDomChanges(template, settings) {
  let endsInTag = false
  const { delimiters, isCustomElement } = toCompilerOptions(settings)
  const root = parseMarkup(template, {
    delimiters, isCustomElement, onError: ({ code }) => endsInTag ||= code === EOF_IN_TAG,
  })
  const { placed, added } = placeElements(template, descendants(root))
  const additions = added.map(({ element, parent }) => {
    const place = parent ? ` inside <${parent.tag}>` : ''
    return note(`<${element.localName}> was added${place}.`, parent && tagRange(parent))
  })
  const notes = [...additions, ...changesWithin(root, placed)]
  if (endsInTag) notes.push(endlessTag(template, root))
  return notes.length ? inSourceOrder(notes) : [note(summary(template, settings))]
}
