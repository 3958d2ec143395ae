// Says in words how the browser's tree of a template differs from Vue's own.

import { compilesAlike, inSourceOrder, toRange } from '../analysis/compilation.js'
import { toCompilerOptions } from '../state/options.js'
import { changedNames } from './names.js'
import { changedNesting, isVoid, whyStillOpen } from './nesting.js'
import { passThroughDom } from './page.js'
import { readPieces } from './pieces.js'
import { holdersOf, placePieces, placesAt } from './places.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */
/** @import { Settings } from '../state/options.js' */
/** @import { Piece, Written } from './pieces.js' */
/** @import { Place } from './places.js' */
/** @typedef {{ written: Written } & ReturnType<typeof placePieces>} Comparison */
/** @typedef {{ range?: Range, say: () => string }} Change finding its reason takes time */

const MOST_NOTES = 99

/** @type {(message: string, range?: Range) => Change} */
const change = (message, range) => ({ range, say: () => message })

/** @param {Place} swallower */
function describeSwallower({ node, name, parent }) {
  if (node instanceof Comment) return 'a part of a comment'
  return name ? `a part of the tag <${name}>` : `text: HTML’s <${parent?.name}> holds no tags`
}

/**
 * @param {Comparison} comparison
 * @param {Piece} piece
 * @returns {Change[]}
 */
function lostPiece({ places, swallowers }, piece) {
  const { label, range, element, parent = piece } = piece
  const swallower = swallowers.get(piece)
  const sharesFate = !places.has(parent) && swallowers.get(parent)?.node === swallower?.node
  if (swallower) {
    const message = `${label} was read as ${describeSwallower(swallower)}.`
    return sharesFate ? [] : [change(message, range)]
  }
  if (element?.props.some(({ name }) => name.toLowerCase() === 'shadowrootmode')) {
    return [change(`${label} became a shadow root, which is no part of the markup.`, range)]
  }
  const why = element ? ': HTML allows no such element here' : ''
  return [change(`${label} was dropped${why}.`, range)]
}

/**
 * @param {Piece} piece
 * @param {Place} place
 * @returns {Change[]}
 */
function changedTag({ element, range }, place) {
  if (!element) return []
  const changes = [...changedNames(element, place)].map(note => change(note.message, note.range))
  if (element.isSelfClosing && place.node instanceof HTMLElement && !isVoid(place)) {
    changes.push(change(`<${element.tag} /> is not closed: HTML ignores a self-closing slash.`
      + ` Write </${element.tag}>.`, range))
  }
  return changes
}

/** @param {Place} place */
function addedElement({ name, piece, parent }) {
  const where = parent?.piece?.element ? ` inside ${parent.piece.label}` : ''
  return change(`<${name}> was ${piece ? 'repeated' : 'added'}${where}.`, parent?.piece?.range)
}

/**
 * @param {Comparison} comparison
 * @returns {Change[]}
 */
function tagsInInterpolations({ written, places }) {
  return written.interpolations.flatMap(({ leaf, parent }) => {
    const opening = /<[a-z!?/][\w-]*/i.exec(leaf.loc.source)?.[0]
    if (!opening || /^(textarea|title)$/.test(places.get(parent)?.name ?? '')) return []
    const message = `${opening} starts a tag, even in an interpolation. Write &lt; for <.`
    return change(message, toRange(leaf.loc))
  })
}

/**
 * Both parsers miss a tag that the text ends in, so it is the first one after all that was read.
 * @param {Written} written
 */
function endlessTag({ template, pieces }) {
  const last = pieces.at(-1)
  const read = last?.element?.props.at(-1)?.loc.end.offset ?? last?.range.to ?? 0
  const from = read + Math.max(0, template.slice(read).search(/<\/?[a-z]/i))
  return change('this tag never ends, so it swallows what follows.'
    + ' Is a closing quote or a > missing?', { from, to: template.length })
}

/**
 * What a template does to the page around it.
 * @param {Comparison} comparison
 * @returns {Change[]}
 */
function changedPage(comparison) {
  const { written, places, swallowers } = comparison
  const { app, pieces, template } = written
  const end = { from: template.length, to: template.length }
  if (written.endsInTag) return [endlessTag(written)]
  if (swallowers.get('rest')?.node instanceof Comment) {
    const { range = end } = pieces.findLast(piece => piece.kind === 'comment') ?? {}
    const message = 'this comment never ends, so it swallows the rest of the page. Write -->.'
    return [change(message, range)]
  }
  const holders = holdersOf(places.get('rest'))
  if (!places.has('rest')) return [change('a tag swallows the rest of the page.', end)]
  if (holders.length) {
    const holder = holders.includes(app) ? app : holders[0]
    const why = whyStillOpen(comparison, holder)
    return [change(`the rest of the page ended up inside ${holder.label}.${why}`, end)]
  }
  const isCutShort = !holdersOf(placesAt(written, template.length).get('end')).includes(app)
  return isCutShort ? [change(`a </div> too many ends ${app.label}.`, end)] : []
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
 * @param {string} template
 * @param {Settings} settings
 * @returns {Problem[]} with their ranges in the template
 */
export function explainDomChanges(template, settings) {
  const { delimiters, isCustomElement } = toCompilerOptions(settings)
  const written = readPieces(template, { delimiters, isCustomElement })
  const comparison = { written, ...placePieces(written) }
  const changes = inSourceOrder([
    ...written.pieces.flatMap((piece) => {
      const place = comparison.places.get(piece)
      return place ? changedTag(piece, place) : lostPiece(comparison, piece)
    }),
    ...tagsInInterpolations(comparison),
    ...changedNesting(comparison),
    ...comparison.added.filter(place => holdersOf(place).includes(written.app)).map(addedElement),
    ...changedPage(comparison),
  ])
  const more = changes.length - MOST_NOTES
  if (more > 1) changes.splice(MOST_NOTES, more, change(`${more} more changes follow.`))
  if (!changes.length) changes.push(change(summary(template, settings)))
  return changes.map(({ range, say }) => {
    const message = say().replace(/^(a|the|this) /, word => word[0].toUpperCase() + word.slice(1))
    return { severity: 'note', message, range }
  })
}
