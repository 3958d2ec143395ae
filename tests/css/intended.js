// The selectors whose scoping differs on purpose, told by their form alone. The judge replaces just
// those, so the rest of a sheet must still be identical. scoping.test.js has their right values.
import * as official from '@vue/compiler-sfc'
import postcss from 'postcss'
import selectorParser from 'postcss-selector-parser'
import { quietly } from './quietly.js'

const parse = text => selectorParser().astSync(text)
const isPseudo = (node, names) => node?.type === 'pseudo' && names.test(node.value)
const isOldDeep = node => node.type === 'combinator' && ['>>>', '/deep/'].includes(node.value)
const isDeep = node => isPseudo(node, /^(:|::v-)deep$/)
const isGlobal = node => isPseudo(node, /^(:|::v-)global$/)
const isVues = node => isOldDeep(node) || isPseudo(node, /^(:|::v-)(deep|global|slotted)$/)
const within = node => (node.nodes ?? []).flatMap(child => [child, ...within(child)])
const holdsDeep = node => within(node).some(part => isDeep(part) || isOldDeep(part))
const isMixed = list => list.some(holdsDeep) && !list.every(holdsDeep)

/** Whether a selector has any of Vue's own syntax, which no browser accepts. */
export const hasVueSyntax = text =>
  /(?<![:\\])(:|::v-)(deep|global|slotted)(?![\w-])|>>>(?!\|)|\/deep\//.test(text)

function ancestorsOf({ parent }) {
  if (!parent) return []
  return [...parent.type === 'rule' ? [parent] : [], ...ancestorsOf(parent)]
}

const isBelowDeep = rule => ancestorsOf(rule).some(({ selector }) => holdsDeep(parse(selector)))
const hasRules = rule => within(rule).some(({ type }) => type === 'rule')

// Each is given a rule, its selectors, and all of their parts at any depth.
export const KINDS = {
  'a list in :deep(), :slotted() or :global()': (rule, selectors, parts) =>
    parts.some(part => isVues(part) && part.nodes?.length > 1),

  'more after :global()': (rule, selectors, parts) =>
    parts.some(part => isGlobal(part) && part.next()),

  'one of them inside or after another, or in an argument that is not scoped': (rule) => {
    const { code } = quietly(official, { source: `${rule.selector}{}` })
    return hasVueSyntax(code.slice(0, -2))
  },

  'a nested rule that starts with :deep()': (rule, selectors) => ancestorsOf(rule).length &&
    selectors.some(selector => (isDeep(selector.first) || selector.first?.type === 'combinator') &&
      holdsDeep(selector)),

  ':deep() beside other arguments, but for once at the start': (rule, selectors, parts) => parts
    .some(part => part.type === 'pseudo' && isMixed(part.nodes) &&
      (part.prev() || part.parent.parent.type !== 'root')),

  'an old deep combinator in an argument': (rule, selectors, parts) =>
    parts.some(part => isOldDeep(part) && part.parent.parent.type !== 'root'),

  'rules inside a deep one, unless each selector has its own plain :deep()': (rule, selectors) => {
    const isPlain = ({ nodes }) => isDeep(nodes.find(part => isVues(part) || holdsDeep(part)))
    return hasRules(rule) && selectors.some(holdsDeep) &&
      (isBelowDeep(rule) || !selectors.every(isPlain))
  },

  'a crash in what :global() ignores': (rule, selectors, parts) =>
    parts.some(part => isGlobal(part) && part.prev()) &&
    quietly(official, { source: `${rule.selector}{}` }).errors[0] instanceof TypeError,

  'a lone * that gets no attribute': (rule, selectors, parts) =>
    (hasRules(rule) || isBelowDeep(rule)) && parts.some(part => part.type === 'selector' &&
      part.length && part.nodes.every(node => node.type === 'universal' || node.value === ' ')),
}

export function kindOf(rule) {
  try {
    const selectors = parse(rule.selector)
    return Object.keys(KINDS).find(name => KINDS[name](rule, selectors.nodes, within(selectors)))
  } catch {
    return undefined // not a selector
  }
}

/** The sheet with `.z` in the place of each such selector. */
export function withoutIntended(source) {
  let root
  try {
    root = postcss.parse(source)
  } catch {
    return source
  }
  const shift = Number(source.startsWith('\ufeff'))
  let [result, copied] = ['', 0]
  root.walkRules((rule) => {
    if (!kindOf(rule)) return
    const start = rule.source.start.offset + shift
    result += `${source.slice(copied, start)}.z`
    copied = start + (rule.raws.selector?.raw ?? rule.selector).length
    rule.selector = '.z'
  })
  return result + source.slice(copied)
}
