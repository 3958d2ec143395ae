// Pieces of real templates that are cut, spliced or given a stray character.
import { corpus } from '../support/corpus.js'
import { randomDelimiters, randomOptions, randomTree } from './options.js'

const LONGEST_PIECE = 400
const TAG = /<(\/?)([a-z][^\s/>]*)(?:"[^"]*"|'[^']*'|[^>"'])*>/gi
const STRAYS = [...'<>/="\'`{}[]()&;:@#.,!?-+*|\\$ \n\t\ra1_é，😀\0\u00a0\u2028', '\ud83d']

// A slot or a later branch makes no sense alone.
function withNeighbours(piece) {
  const isSlot = /^<template[^>]*\s(#|v-slot)/.test(piece)
  const first = isSlot ? '<template #a v-if="a"/>' : '<p v-if="a"/>'
  const branches = /^[^>]*\sv-else/.test(piece) ? first + piece : piece
  return isSlot ? `<Foo>${branches}</Foo>` : branches
}

// The elements that are short enough, and the start tags of the others, closed at once.
function piecesOf(indented) {
  const template = indented.replace(/\n[ \t]+/g, '\n ')
  const open = []
  const pieces = []
  for (const { 0: tag, 1: isEnd, 2: name, index } of template.matchAll(TAG)) {
    if (!isEnd) {
      if (tag.endsWith('/>')) pieces.push(tag)
      else open.push({ tag, name, index })
      continue
    }
    const depth = open.findLastIndex(start => start.name === name)
    if (depth < 0) continue
    const [start] = open.splice(depth)
    const whole = template.slice(start.index, index + tag.length)
    pieces.push(whole.length <= LONGEST_PIECE ? whole : start.tag + tag)
  }
  return pieces.filter(piece => piece.length <= LONGEST_PIECE).map(withNeighbours)
}

const pieces = [...new Set(corpus.flatMap(({ template }) => piecesOf(template)))]

function mutate({ below, choose, pick }, text) {
  const anywhere = within => below(within.length + 1)
  const before = (pattern, within = text) => pick([...within.matchAll(pattern)])?.index ?? 0
  const replace = (at, length, added = '') => text.slice(0, at) + added + text.slice(at + length)
  const other = pick(pieces)
  return choose(
    [2, () => text.slice(0, anywhere(text))],
    [1, () => text.slice(anywhere(text))],
    [3, () => replace(anywhere(text), 1 + below(pick([1, 4, 30])))],
    [3, () => replace(before(/<|$/g), 0, other)],
    [3, () => replace(before(/\s[:@#v]|\/?>/g), 0, pick(other.match(/\s\S+="[^"]*"/g) ?? [' a']))],
    [1, () => text.slice(0, anywhere(text)) + other.slice(anywhere(other))],
    [1, () => text.slice(0, before(/="/g)) + other.slice(before(/="/g, other))],
    [4, () => replace(anywhere(text), below(2), pick(STRAYS))],
    [2, () => replace(before(/[^\w\s]/g) + below(2), 0, pick(STRAYS))],
  )
}

function randomWindow({ below, pick }) {
  const { template } = pick(corpus)
  const start = below(template.length)
  return template.slice(start, start + below(LONGEST_PIECE))
}

export function corpusCase(dice) {
  let template = dice.chance(0.9) ? dice.pick(pieces) : randomWindow(dice)
  do template = mutate(dice, template)
  while (dice.chance(0.35))
  const delimiters = randomDelimiters(dice)
  if (delimiters) template = template.replace(/\{\{|\}\}/g, mark => delimiters[+(mark === '}}')])
  const options = randomOptions(dice, template, delimiters)
  return { template, options, tree: randomTree(dice, options) }
}
