// Runs users' transforms as the module's walk comes to each node. See src/template/plugins/walk.c.
import * as C from '../generated/convention.js'
import { helperName } from '../core/tree.js'
import { createContext } from './context.js'
import { deepCopy } from './copy.js'
import { refuse } from './mirror.js'
import { Twin, plain } from './twin.js'

/**
 * @import { CompilerOptions } from '../core/options.js'
 * @import { Context } from './context.js'
 * @import { Mirror } from './mirror.js'
 *
 * @typedef {object} Frame a node that has been entered
 * @property {any} node
 * @property {Twin} twin
 * @property {(() => void)[]} exits
 * @property {Twin | undefined} list of the children, where the twin of each is likely to be
 * @property {number} index of the child whose turn it is
 * @property {Frame | undefined} parent the frame whose `children` hold the node
 *
 * @typedef {object} Pass the walk from one root. Server code has one more for each slot's vnodes.
 * @property {Context} context
 * @property {Twin[]} lists those that both sides append to
 * @property {Pass} outer
 * @property {Frame} outerFrame
 */

/** @param {{ type: number }} node */
const isParent = ({ type }) =>
  type === C.NODE_ELEMENT || type === C.NODE_ROOT ||
  type === C.NODE_IF || type === C.NODE_BRANCH || type === C.NODE_FOR

/** @param {any} node */
const mayPartBranches = node => node?.type === C.NODE_TEXT || node?.type === C.NODE_COMMENT

/**
 * Looks outward from the current child, since transforms mostly remove a neighbour.
 * @type {(parent: Frame, node: any) => number}
 */
function indexNear({ node: { children }, index }, node) {
  for (let distance = 0; distance <= Math.max(index, children.length); distance++) {
    if (children[index - distance] === node) return index - distance
    if (children[index + distance] === node) return index + distance
  }
  return -1
}

/** @type {(returned: any) => (() => void)[]} */
function checkedExits(returned) {
  const exits = Array.isArray(returned) ? returned : [returned]
  if (exits.every(exit => typeof exit === 'function')) return exits
  return refuse('one of nodeTransforms returned what is no exit function')
}

export class Walk {
  /** @type {any} */
  root
  identifiers = Object.create(null)
  state = { vFor: 0, vSlot: 0, inVOnce: false }
  contextOptions = {}
  #mirror
  // Neither is read before the first root is opened.
  #pass = /** @type {Pass} */ (/** @type {unknown} */ (undefined))
  #frame = /** @type {Frame} */ (/** @type {unknown} */ (undefined))

  /**
   * @param {Mirror} mirror
   * @param {CompilerOptions} options
   */
  constructor(mirror, { nodeTransforms, directiveTransforms }) {
    this.#mirror = mirror
    this.nodeTransforms = [...nodeTransforms ?? []]
    this.directiveTransforms = { ...directiveTransforms }
  }

  // What the context does.

  /** @type {(effect: number, name: string, change: number) => void} */
  tell = (effect, name, change) => {
    this.#mirror.reply.push(effect, C.TYPE_STRING, name, change)
  }

  /**
   * The official context forgets the parent on the way back up. This does not.
   * @param {string} method
   */
  #parentOfCurrent(method) {
    const { node, parent } = this.#frame ?? {}
    if (parent && this.#pass.context.currentNode && node.type !== C.NODE_BRANCH) return parent
    const what = parent ? 'a branch of v-if, or a node that is removed' : 'the root'
    return refuse(`context.${method} does not work on ${what}`)
  }

  /** @param {any} node */
  replaceNode = (node) => {
    const parent = this.#parentOfCurrent('replaceNode')
    if (typeof node !== 'object' || !node) refuse('context.replaceNode needs a node')
    parent.node.children[parent.index] = this.#pass.context.currentNode = node
  }

  /** @param {any} [node] */
  removeNode = (node) => {
    const parent = this.#parentOfCurrent('removeNode')
    const { context } = this.#pass
    const isCurrent = !node || node === context.currentNode
    const index = node ? indexNear(parent, node) : parent.index
    if (index < 0) refuse('context.removeNode takes only the current node or a sibling')
    if (isCurrent) context.currentNode = null
    else if (index < parent.index) context.childIndex--
    if (isCurrent || index < parent.index) parent.index--
    parent.node.children.splice(index, 1)
  }

  // What the module calls.

  /** @type {(root: Twin, ...lists: Twin[]) => void} */
  openRoot({ node }, ...lists) {
    const outer = this.#pass
    lists[1].untyped = C.TYPE_IMPORT
    node.source ??= outer ? '' : this.#mirror.source
    node.temps ??= 0
    for (const name of ['helpers', 'components', 'directives', 'hoists', 'imports', 'cached']) {
      node[name] ??= []
    }
    const context = createContext(this, node, lists.map(plain))
    if (outer) context.ssr = false
    this.root ??= node
    this.#pass = { context, lists, outer, outerFrame: this.#frame }
  }

  /**
   * Answers with the child, if there is one, and with how many there are.
   * @param {number} levels
   */
  nextChild(levels) {
    const mirror = this.#mirror
    const frame = this.#frame
    const { children } = frame.node
    if (!Array.isArray(children)) return mirror.collect(frame.twin)
    if (++frame.index >= children.length) return
    const { context } = this.#pass
    const child = children[frame.index]
    context.grandParent = context.parent
    context.parent = frame.node
    context.childIndex = frame.index
    context.currentNode = child
    frame.list ??= frame.twin.agreed.find(field => field instanceof Twin && field.node === children)
    const twin = mirror.answer(child, frame.list?.agreed[frame.index])
    mirror.answer(children.length)
    // No built-in step reads text on the way down.
    mirror.collect(child?.type === C.NODE_TEXT ? undefined : twin, levels)
  }

  earlierSiblings() {
    const { node: { children }, index } = this.#frame
    let first = Math.max(index - 1, 0)
    while (first > 0 && mayPartBranches(children[first])) first--
    this.#mirror.answerArray(children.slice(first, index))
    this.#mirror.collect()
  }

  /** @param {Twin} child */
  replaceChild(child) {
    this.#frame.node.children[this.#frame.index] = child.node
  }

  /** @type {(earlier: number, withCurrent: boolean) => void} */
  removeChildren(earlier, withCurrent) {
    const frame = this.#frame
    frame.node.children.splice(frame.index - earlier, earlier + +withCurrent)
    frame.index -= earlier + +withCurrent
    this.#pass.context.childIndex -= earlier
  }

  /** @type {(name: string, change: number) => void} */
  changeScope(name, change) {
    this.identifiers[name] = (this.identifiers[name] ?? 0) + change
  }

  /** @type {(vFor: number, vSlot: number, inVOnce: boolean) => void} */
  setState(vFor, vSlot, inVOnce) {
    this.state = { vFor, vSlot, inVOnce }
  }

  /** @type {(twin: any, levels: number) => void} */
  #collectAfterUser(twin, levels) {
    for (const list of this.#pass.lists) this.#mirror.collectAppended(list)
    this.#mirror.collect(twin, levels)
  }

  /**
   * Answers with the node that is then in its place, and with whether `exit` has to follow.
   * @param {Twin} entered
   */
  enter(entered) {
    const { context } = this.#pass
    const outerFrame = this.#frame
    const parent = entered.shape === C.NODE_ROOT ? undefined : outerFrame
    /** @type {Frame} */
    const frame =
      { node: entered.node, twin: entered, exits: [], list: undefined, index: -1, parent }
    this.#frame = frame
    context.currentNode = entered.node
    for (const transform of this.nodeTransforms) {
      if (!context.currentNode) break
      const exit = transform(context.currentNode, context)
      if (exit) frame.exits.push(...checkedExits(exit))
    }
    const node = (frame.node = context.currentNode)
    const twin = (frame.twin = this.#mirror.answer(node, entered))
    const hasExit = !!node && (frame.exits.length > 0 || isParent(node))
    this.#mirror.answer(hasExit)
    // Until its exit, the module reads nothing of an element that stays but its tag.
    const canWait = twin === entered && node?.type === C.NODE_ELEMENT && node.tag === twin.agreed[0]
    this.#collectAfterUser(canWait ? undefined : twin, parent ? 0 : 1)
    if (!hasExit) this.#frame = outerFrame
  }

  /** Answers with the node that is then in its place. */
  exit() {
    const mirror = this.#mirror
    const { context, outer, outerFrame } = this.#pass
    const { node, twin, exits, parent } = this.#frame
    context.currentNode = node
    for (let index = exits.length; index--;) exits[index]()
    const levels = parent ? Math.min(exits.length, 1) : outer ? Infinity : 0
    this.#collectAfterUser(mirror.answer(context.currentNode, twin), levels)
    this.#frame = parent ?? outerFrame
    if (parent) return
    this.#pass = outer
    // Whatever a transform has changed out of turn.
    if (!outer) mirror.collectEach(mirror.twins)
  }

  /**
   * Answers with the props, and with what is needed at run time.
   * @type {(directive: Twin, element: Twin, isLast: boolean) => void}
   */
  directive(directive, element, isLast) {
    const mirror = this.#mirror
    const { context } = this.#pass
    const { name } = directive.node
    context.currentNode = element.node
    /** @type {any} */
    const result = this.directiveTransforms[name]?.(directive.node, element.node, context)
    const { props, needRuntime, ssrTagParts } = result ?? {}
    if (!Array.isArray(props)) refuse(`the transform of v-${name} must return an array \`props\``)
    if (ssrTagParts?.length) refuse(`\`ssrTagParts\` of v-${name} is not supported`)
    const made = mirror.answerArray(props)
    const isHelper = needRuntime && ['symbol', 'string'].includes(typeof needRuntime)
    mirror.answer(isHelper ? helperName(needRuntime) : !!needRuntime)
    mirror.collectEach(made)
    // Comparing the whole element after each of its directives would take quadratic time.
    this.#collectAfterUser(isLast ? element : directive, isLast ? 1 : 0)
  }

  /** @type {(element: Twin, copy: Twin) => void} */
  copyChildren(element, copy) {
    this.#mirror.adopt(copy, deepCopy(element.node.children))
    this.#mirror.collect()
  }
}
