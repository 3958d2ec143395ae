// Matches the words of a text with those of a lightly changed one, such as the markup that the
// browser made of a template.

import { diffArrays } from 'diff'

/** @import { Range } from './spans.js' */
/** @typedef {Range & { text: string, partner?: Word }} Word */

const WORD = /<\/?[\w-]+>?|[\w-]+|\s+|./gsu

/**
 * @param {string} text
 * @returns {Word[]}
 */
function wordsOf(text) {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => {
    return { from: index, to: index + word.length, text: word }
  })
}

/**
 * @param {Word} a
 * @param {Word | undefined} b
 */
function pair(a, b) {
  a.partner = b
  if (b) b.partner = a
}

/**
 * Words that the diff left over were moved or lower-cased, if they are on both sides.
 * @param {Word[]} written
 * @param {Word[]} reprinted
 */
function pairLeftovers(written, reprinted) {
  /** @type {Map<string, Word[]>} the first one last */
  const spare = new Map()
  for (const word of written.filter(word => !word.partner).reverse()) {
    const key = word.text.toLowerCase()
    if (!spare.has(key)) spare.set(key, [])
    spare.get(key)?.push(word)
  }
  for (const word of reprinted) {
    if (!word.partner) pair(word, spare.get(word.text.toLowerCase())?.pop())
  }
}

/**
 * Carries positions to the other side. One in a word with no partner goes to the end of the last
 * word that has one.
 * @param {Word[]} words
 */
function crossing(words) {
  const targets = new Uint32Array((words.at(-1)?.to ?? 0) + 1)
  let end = 0
  for (const { from, to, partner } of words) {
    end = partner?.to ?? end
    for (let at = from; at <= to; at++) targets[at] = partner ? partner.from + at - from : end
  }
  /** @param {number} position */
  const across = position => targets[Math.max(0, Math.min(position, targets.length - 1))]
  /** @param {Range} range */
  return (range) => {
    const from = across(range.from)
    return { from, to: range.to > range.from ? Math.max(from, across(range.to - 1) + 1) : from }
  }
}

/**
 * @param {string} before as written
 * @param {string} after as reprinted
 */
export function align(before, after) {
  const [written, reprinted] = [before, after].map(wordsOf)
  const [oldTexts, newTexts] = [written, reprinted].map(words => words.map(word => word.text))
  /** @type {Range[]} */
  const inserted = []
  let [from, to] = [0, 0]
  for (const part of diffArrays(oldTexts, newTexts, { maxEditLength: 1000 }) ?? []) {
    const count = part.value.length
    if (part.added) inserted.push({ from: reprinted[to].from, to: reprinted[to + count - 1].to })
    if (!part.added && !part.removed) {
      for (let index = 0; index < count; index++) pair(written[from + index], reprinted[to + index])
    }
    if (!part.added) from += count
    if (!part.removed) to += count
  }
  pairLeftovers(written, reprinted)
  return {
    inserted,
    /** Each word that is on both sides. */
    spans: () => written.flatMap(word => word.partner ? { source: word, code: word.partner } : []),
    forth: crossing(written),
    back: crossing(reprinted),
  }
}
