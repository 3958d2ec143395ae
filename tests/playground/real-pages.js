// Runs in a browser: holds what in-DOM shows and says against real pages, on generated markup.
import { init, parse } from 'vuewasm'
import { explainDomChanges } from '../../playground/in-dom/notes.js'
import { passThroughDom } from '../../playground/in-dom/page.js'
import { toSettings } from '../../playground/state/options.js'
import { DEFAULTS } from '../../playground/state/state.js'
import { createDice } from '../fuzz/random.js'

const TAGS = ('div div p p span a a b button button ul li table tr td select option form h1 h2 svg'
  + ' template textarea noscript br my-card my-card MyCard Image Link Button').split(' ')
const OF_NESTING = /ends before|ended up inside|cannot hold|was dropped|was read as/
const OF_COMMENT = /^A comment.* (ended up|was read)|(before|hold) a comment/
const SUMMARY = /^(Nothing changed|Only the spelling|The browser reads this differently)/
const REST = 'n9999'
const { settings } = toSettings(DEFAULTS)

// Each element has an id of its own, and each text is a word of its own.
function generate(dice) {
  let count = 0
  const node = (depth) => {
    if (dice.chance(0.02)) return dice.pick(['<!-- c -->', '<!-- c', `</${dice.pick(TAGS)}>`])
    if (depth > 3 || dice.chance(0.25)) return ` n${count++} `
    const tag = dice.pick(TAGS)
    const start = `<${tag} id="n${count++}"`
    if (dice.chance(0.06)) return `${start} />`
    return `${start}>${nodes(depth + 1)}${dice.chance(0.1) ? '' : `</${tag}>`}`
  }
  const nodes = depth => Array.from({ length: dice.pick([1, 1, 2, 3]) }, () => node(depth)).join('')
  return nodes(1)
}

// The parent of each id and word, and where it starts.
function writtenTree(template) {
  const tree = new Map()
  const visit = (node, parent) => {
    const id = node.props?.[0].value.content
    if (id) tree.set(id, { parent, from: node.loc.start.offset })
    if (node.type === 2 && !node.content.includes('<')) {
      for (const word of node.loc.source.matchAll(/n\d+/g)) {
        tree.set(word[0], { parent, from: node.loc.start.offset + word.index, isWord: true })
      }
    }
    for (const child of node.children ?? []) visit(child, id ?? parent)
  }
  visit(parse(template, { onError() {}, onWarn() {} }), 'app')
  return tree
}

function realParents(node, parent, parents = new Map()) {
  const id = node.getAttribute?.('id')
  if (id && !parents.has(id)) parents.set(id, parent)
  if (node.nodeType === Node.TEXT_NODE) {
    for (const word of node.data.match(/(?<!")n\d+/g) ?? []) parents.set(word, parent)
  }
  for (const child of (node.localName === 'template' && node.content || node).childNodes) {
    realParents(child, id ?? parent, parents)
  }
  return parents
}

// The frame runs scripts, and its parser is that of any page.
function loadPage(frame, template, rest = '') {
  const page = frame.contentDocument
  page.open()
  page.write(`<!doctype html><body><div id="app">${template}</div>${rest}`)
  page.close()
  return page
}

function* faultsOf(template, frame) {
  const markup = loadPage(frame, template).getElementById('app').innerHTML
  if (passThroughDom(template) !== markup) yield `a page gives ${markup}`
  const real = realParents(loadPage(frame, template, REST).body)
  const written = writtenTree(template)
  const notes = explainDomChanges(template, settings)
  const keptParent = ({ parent }) => real.has(parent) ? parent : keptParent(written.get(parent))
  const moved = [...written].map(([id, piece]) => ({ id, ...piece, meant: keptParent(piece) }))
    .filter(({ id, meant }) => !real.has(id) || real.get(id) !== meant)
  const isNoted = ({ from }) => notes.some(({ range, message }) => {
    return OF_NESTING.test(message) && range.from <= from && from < range.to
  })
  // One note tells of all that has the same cause, and a comment is a piece too.
  const sharesCause = (a, b) => a.meant === b.meant || real.get(a.id) === real.get(b.id)
  for (const piece of moved) {
    const isTold = moved.some(other => sharesCause(piece, other) && isNoted(other))
      || notes.some(({ message }) => OF_COMMENT.test(message))
    if (!isTold) yield `no note tells of ${piece.id}`
  }
  for (const [id, piece] of written) {
    const isFalse = !piece.isWord && isNoted(piece) && !moved.some(other => other.id === id)
      && !notes.some(({ message }) => message.includes('before the table'))
    if (isFalse) yield `a note says that ${id} has moved`
  }
  const swallowsRest = !real.has(REST) || real.get(REST) !== undefined
  if (swallowsRest !== notes.some(({ message }) => /rest of the page/.test(message))) {
    yield `the rest of the page is ${swallowsRest ? '' : 'not '}swallowed`
  }
  if (markup !== template && notes[0].message === 'Nothing changed.') yield 'something changed'
  if (moved.length && SUMMARY.test(notes[0].message)) yield 'only a summary'
}

await init(new URL('assets/compiler.wasm', import.meta.url))

// Each template, followed by its notes.
export const notesOn = templates => templates.map((template) => {
  return [template, ...explainDomChanges(template, settings).map(note => note.message)]
})

export function compareWithPages(seeds) {
  const frame = document.body.appendChild(document.createElement('iframe'))
  const faults = []
  for (const seed of seeds) {
    const template = generate(createDice(seed))
    faults.push(...[...faultsOf(template, frame)].map(fault => `${template}: ${fault}`))
  }
  frame.remove()
  return faults
}
