// Finds the words of a file that may be Tailwind's classes. Its own scanner is native code, which a
// page cannot run. Tailwind drops the words that it does not know.

/** `[…]` or `(…)` of an arbitrary value, which has no spaces. The bounds keep the search linear. */
const ARBITRARY = String.raw`\[(?:[^\s[\]]|\[(?:[^\s[\]]|\[[^\s[\]]{0,99}\]){0,199}\]){1,1999}\]` +
  String.raw`|(?<=[-/])\([^\s()]{1,199}(?:\([^\s()]{0,99}\)[^\s()]{0,99})?\)`

/** It only looks ahead, since `['a','b']` is both one word and two. */
const WORD = new RegExp(
  String.raw`(?<![^\s"'\x60.>}[])(?=((?:[\w:/.%!@*-]|${ARBITRARY}){1,199})([^]?))`, 'g')
const AFTER_CLASS = /^[\s"'`\]={\\<]?$/

/** Pug writes `p.a.b(id="c")` for two classes. */
const PUG = /<template[^>]* lang=.?pug|^doctype html/
const DOT_BETWEEN_CLASSES = /(?<!\d)\.|\.(?!\d)/

/**
 * Tailwind leaves out the variables of its theme that nothing mentions.
 * @type {(text: string) => string[]}
 */
export const findVariables = text => text.match(/--[\w-]+/g) ?? []

/** @param {string} text */
export function findCandidates(text) {
  const found = findVariables(text)
  const isPug = PUG.test(text)
  for (const [, word, next] of text.matchAll(WORD)) {
    if (isPug) found.push(word.split(DOT_BETWEEN_CLASSES, 1)[0])
    if (AFTER_CLASS.test(next) || word.endsWith(':')) found.push(word.replace(/:$/, ''))
  }
  return found
}
