// One compilation with users' transforms: the module calls, and this replies.
import * as C from '../generated/convention.js'
import { asHelpers, helperName } from '../tree.js'
import { contextOptions, createContext } from './context.js'
import { hideField, replay } from './hidden.js'
import { Mirror, plain, shapes } from './mirror.js'

/**
 * @import { CompilerOptions } from '../options.js'
 * @import { CompilerError, Request } from '../bridge.js'
 * @import { Memory } from '../instance.js'
 * @import { Twin } from './mirror.js'
 * @import { Context } from './context.js'
 *
 * @typedef {object} Start
 * @property {any} [tree] to start from, in place of the template
 * @property {boolean} [isTransformed] the tree only has to be written
 * @property {(host: Request['host']) => unknown} [rerun] runs the request with these imports. Given
 *   this, the code of nodes is left out until it is read.
 * @property {(error: CompilerError) => void} [report] takes each before the next transform runs
 *
 * @typedef {object} Frame a node that has been entered
 * @property {any} node
 * @property {Twin} twin
 * @property {(() => void)[]} exits
 * @property {number} index of the child whose turn it is
 * @property {Frame | undefined} parent the frame whose `children` hold the node
 */

/** Transforms that have looked at code during a walk. It is not hidden from them again. */
const READS_CODE = new WeakSet()

/** @param {string} why */
function refuse(why) {
  throw new (why.endsWith('too deep') ? RangeError : TypeError)(`vuewasm: ${why}.`)
}

/**
 * Keeps what is shared, and what is circular for the module to refuse.
 * @param {any[]} nodes
 */
function deepCopy(nodes) {
  /** @type {Map<any, any>} */
  const copies = new Map([[nodes, [...nodes]]])
  for (const copy of copies.values()) {
    for (const key in copy) {
      const value = copy[key]
      if (key === 'ast' || !value) continue
      const isArray = Array.isArray(value)
      if (!isArray && Object.getPrototypeOf(value) !== Object.prototype) continue
      if (!copies.has(value)) copies.set(value, isArray ? [...value] : { ...value })
      copy[key] = copies.get(value)
    }
  }
  return copies.get(nodes)
}

class Session {
  /** @type {any} The transformed tree, in the end. */
  root
  identifiers = Object.create(null)
  state = { vFor: 0, vSlot: 0, inVOnce: false }
  #mirror = new Mirror(() => this.reveal())
  /** @type {(number | string)[][] | undefined} All so far, for as long as code is hidden. */
  #replies
  #isOver = false
  #willRepeat = false
  #knowsNextMessage = false
  /** @type {Frame[]} */
  #frames = []
  /** @type {{ context: Context, lists: Twin[] }[]} Server code walks each slot again for vnodes. */
  #walks = []
  /** @type {Memory | undefined} */
  #memory
  contextOptions = {}

  /**
   * @param {CompilerOptions} options
   * @param {Start} start
   */
  constructor(options, start) {
    this.options = options
    this.start = start
    this.nodeTransforms = [...options.nodeTransforms ?? []]
    this.directiveTransforms = { ...options.directiveTransforms }
    this.transforms = [...this.nodeTransforms, ...Object.values(this.directiveTransforms)]
    if (start.rerun && !this.transforms.some(transform => transform && READS_CODE.has(transform))) this.#replies = []
  }

  /** @type {(memory: Memory, address: number, length: number) => number} */
  ask(memory, address, length) {
    const mirror = this.#mirror
    if (this.#knowsNextMessage) {
      this.#knowsNextMessage = false
      return 0
    }
    const words = (mirror.words = memory.words())
    this.#memory = memory
    mirror.at = address >> 2
    for (const end = mirror.at + length; mirror.at < end;) {
      if (words[mirror.at++] !== C.OP_CALL) {
        mirror.readUpdate()
        continue
      }
      const method = CALLS[words[mirror.at++]]
      const values = []
      for (let count = words[mirror.at++]; count; count--) values.push(mirror.read())
      method.apply(this, values)
    }
    this.#replies?.push(mirror.reply.length ? mirror.reply : [])
    return mirror.replySize()
  }

  /** @type {(memory: Memory, address: number) => number} */
  takeReply(memory, address) {
    this.#mirror.words = memory.words()
    this.#knowsNextMessage = this.#willRepeat
    this.#willRepeat = false
    return this.#mirror.writeReply(memory.bytes(), address)
  }

  /** The transformed tree, once the module has returned. */
  tree() {
    this.reveal()
    return this.root
  }

  /** Fills in the code of all nodes, if it was hidden. */
  reveal() {
    const mirror = this.#mirror
    const replies = this.#replies
    if (!replies || !this.start.rerun) return
    this.#replies = undefined
    if (this.#isOver) replies.pop()
    replies.push([C.OP_REVEAL])
    const { words, at, reply } = mirror
    const memory = this.#memory
    replay(this.start.rerun, mirror, replies, this.#isOver, hostOf(this))
    if (this.#isOver) return
    // The instance that is waiting must come to the same state.
    Object.assign(mirror, { words, at, reply: [C.OP_REVEAL, ...reply] })
    this.#memory = memory
    this.#willRepeat = true
    for (const transform of this.transforms) if (transform) READS_CODE.add(transform)
  }

  // What the context does.

  /** @type {(effect: number, name: string, change: number) => void} */
  tell = (effect, name, change) => {
    this.#mirror.reply.push(effect)
    this.#mirror.write(name)
    this.#mirror.reply.push(change)
  }

  get #context() {
    return this.#walks[this.#walks.length - 1].context
  }

  /**
   * The official context forgets the parent on the way back up. This does not.
   * @param {string} method
   */
  #parentOfCurrent(method) {
    const { node, parent } = this.#frames[this.#frames.length - 1] ?? {}
    if (parent && this.#context.currentNode && node.type !== C.NODE_BRANCH) return parent
    const what = parent ? 'a branch of v-if, or a node that is removed' : 'the root'
    throw new TypeError(`vuewasm: context.${method} does not work on ${what}.`)
  }

  /** @param {any} node */
  replaceNode = (node) => {
    const parent = this.#parentOfCurrent('replaceNode')
    if (typeof node !== 'object' || !node) refuse('context.replaceNode needs a node')
    parent.node.children[parent.index] = this.#context.currentNode = node
  }

  /** @param {any} [node] */
  removeNode = (node) => {
    const context = this.#context
    const parent = this.#parentOfCurrent('removeNode')
    const isCurrent = !node || node === context.currentNode
    const index = node ? indexNear(parent, node) : parent.index
    if (index < 0) refuse('context.removeNode takes only the current node or a sibling')
    if (isCurrent) context.currentNode = null
    else if (index < parent.index) context.childIndex--
    if (isCurrent || index < parent.index) parent.index--
    parent.node.children.splice(index, 1)
  }

  // What the module calls.

  /** @type {(address: number, length: number, flags: number, texts: string[], bindings: any[]) => void} */
  begin(address, length, flags, [scopeId, filename, ssrCssVars], bindings) {
    this.contextOptions = contextOptions(this.options, { flags, scopeId, filename, ssrCssVars, bindings })
    const mirror = this.#mirror
    const { tree, isTransformed, report } = this.start
    const directives = Object.keys(this.directiveTransforms)
    mirror.source = mirror.text(address, length)
    mirror.answer(isTransformed ? C.FROM_TRANSFORMED_TREE : tree ? C.FROM_TREE : C.FROM_TEMPLATE)
    mirror.answer(!!report)
    mirror.answerArray(directives.filter(name => this.directiveTransforms[name]))
    mirror.answer(!shapes.length)
    mirror.answer(!!this.#replies)
  }

  /** @type {(shape: number, name: string, form: number, untyped: number, isEditable: boolean) => void} */
  describe(shape, name, form, untyped, isEditable) {
    (shapes[shape] ??= []).push({ name, form, untyped, isEditable })
  }

  /**
   * The helpers come first: only they tell which names in the tree are theirs.
   * @type {(root: Twin, summary: Twin) => void}
   */
  takeTree(root, summary) {
    const mirror = this.#mirror
    const { tree, isTransformed } = this.start
    if (isTransformed) {
      const helpers = tree.helpers instanceof Set ? [...tree.helpers] : tree.helpers
      mirror.adopt(summary, { ssrHelpers: [], imports: [], ...tree, helpers, cached: [] })
      mirror.collect()
    }
    mirror.adopt(root, tree)
    mirror.collect()
  }

  /** @type {(root: Twin, ...lists: Twin[]) => void} */
  openRoot({ node }, ...lists) {
    lists[1].untyped = C.TYPE_IMPORT
    if (node !== this.start.tree) {
      const source = this.#walks.length ? '' : this.#mirror.source
      const empty = { helpers: [], components: [], directives: [], hoists: [], imports: [], cached: [] }
      Object.assign(node, { source, ...empty, temps: 0 })
    }
    this.root ??= node
    const context = createContext(this, node, lists.map(plain))
    if (this.#walks.length) context.ssr = false
    this.#walks.push({ context, lists })
    this.#frames.push(/** @type {any} */ (undefined))
  }

  /** @param {number} levels */
  nextChild(levels) {
    const frame = this.#frames[this.#frames.length - 1]
    const { children } = frame.node
    if (!Array.isArray(children)) return this.#mirror.collect(frame.twin)
    do frame.index++
    while (typeof children[frame.index] === 'string')
    if (frame.index >= children.length) return
    const context = this.#context
    context.grandParent = context.parent
    context.parent = frame.node
    context.childIndex = frame.index
    context.currentNode = children[frame.index]
    const known = frame.twin.agreed.find(field => field?.node === children)?.agreed[frame.index]
    const isText = context.currentNode?.type === C.NODE_TEXT
    const twin = this.#mirror.answer(context.currentNode, known)
    this.#mirror.collect(isText ? undefined : twin, levels)
    this.#mirror.answer(children.length)
  }

  earlierSiblings() {
    const { node: { children }, index } = this.#frames[this.#frames.length - 1]
    let first = index - 1
    while (first > 0 && (children[first]?.type === C.NODE_TEXT || children[first]?.type === C.NODE_COMMENT)) first--
    this.#mirror.answerArray(children.slice(Math.max(first, 0), index))
    this.#mirror.collect()
  }

  /** @param {Twin} child */
  replaceChild(child) {
    const { node, index } = this.#frames[this.#frames.length - 1]
    node.children[index] = child.node
  }

  /** @type {(earlier: number, withCurrent: boolean) => void} */
  removeChildren(earlier, withCurrent) {
    const frame = this.#frames[this.#frames.length - 1]
    frame.node.children.splice(frame.index - earlier, earlier + +withCurrent)
    frame.index -= earlier + +withCurrent
    this.#context.childIndex -= earlier
  }

  /** @type {(twin: Twin, levels: number, isEntering?: boolean) => Twin} gives the twin of the current node */
  #answerCurrent(twin, levels, isEntering) {
    const mirror = this.#mirror
    const { context, lists } = this.#walks[this.#walks.length - 1]
    const node = context.currentNode
    const isSame = node === twin.node && node?.type === twin.type
    // Until its exit, the module reads nothing of an element that stays but its tag.
    const isLeft = isSame && isEntering && twin.type === C.NODE_ELEMENT && node.tag === twin.agreed[0]
    twin = mirror.answer(node, twin)
    for (const list of lists) mirror.collectAppended(list)
    mirror.collect(isLeft ? undefined : twin, levels)
    return twin
  }

  /** @type {(vFor: number, vSlot: number, inVOnce: boolean) => void} */
  #setState(vFor, vSlot, inVOnce) {
    this.state.vFor = vFor
    this.state.vSlot = vSlot
    this.state.inVOnce = inVOnce
  }

  /** @type {(vFor: number, vSlot: number, inVOnce: boolean, twin: Twin) => void} */
  enter(vFor, vSlot, inVOnce, twin) {
    this.#setState(vFor, vSlot, inVOnce)
    const context = this.#context
    const frames = this.#frames
    /** @type {Frame} */
    const frame = { node: twin.node, twin, exits: [], index: -1, parent: frames[frames.length - 1] }
    frames.push(frame)
    context.currentNode = twin.node
    for (const transform of this.nodeTransforms) {
      const exit = transform(context.currentNode, context)
      if (exit) frame.exits.push(...checkedExits(exit))
      if (!context.currentNode) break
    }
    frame.twin = this.#answerCurrent(twin, twin.type === C.NODE_ROOT ? 1 : 0, true)
    frame.node = context.currentNode
    const hasExit = !!frame.node && (frame.exits.length > 0 || isParent(frame.node))
    this.#mirror.answer(hasExit)
    if (!hasExit) frames.pop()
  }

  /** @type {(vFor: number, vSlot: number, inVOnce: boolean) => void} */
  exit(vFor, vSlot, inVOnce) {
    this.#setState(vFor, vSlot, inVOnce)
    const { node, twin, exits, parent } = this.#frames[this.#frames.length - 1]
    this.#context.currentNode = node
    for (let index = exits.length; index--;) exits[index]()
    this.#answerCurrent(twin, !parent ? Infinity : exits.length ? 1 : 0)
    this.#frames.pop()
    if (parent) return
    this.#frames.pop()
    this.#walks.pop()
    // Whatever a transform has changed out of turn.
    if (!this.#walks.length) this.#mirror.collectEach(this.#mirror.twins)
  }

  /** @type {(vFor: number, vSlot: number, inVOnce: boolean, twin: Twin, holder: [Twin, boolean]) => void} */
  directive(vFor, vSlot, inVOnce, twin, [element, isLast]) {
    this.#setState(vFor, vSlot, inVOnce)
    const mirror = this.#mirror
    const { context, lists } = this.#walks[this.#walks.length - 1]
    const { name } = twin.node
    const { children } = element.node
    const childCount = children.length
    context.currentNode = element.node
    const result = this.directiveTransforms[name]?.(twin.node, element.node, context)
    if (!Array.isArray(result?.props)) refuse(`the transform of v-${name} must return an array \`props\``)
    const { props, needRuntime, ssrTagParts } = result
    if (ssrTagParts?.length) refuse(`\`ssrTagParts\` of v-${name} is not supported`)
    const isHelper = needRuntime && (typeof needRuntime === 'symbol' || typeof needRuntime === 'string')
    const made = mirror.answerArray(props)
    mirror.answer(isHelper ? helperName(needRuntime) : !!needRuntime)
    for (const list of lists) mirror.collectAppended(list)
    const hasChanged = isLast || element.node.children !== children || children.length !== childCount
    mirror.collectEach(made)
    mirror.collect(hasChanged ? element : twin, hasChanged ? 1 : 0)
  }

  /** @type {(twin: Twin, levels: number) => void} */
  collect(twin, levels) {
    this.#mirror.collect(twin, levels)
  }

  /** @type {(element: Twin, copy: Twin) => void} */
  copyChildren(element, copy) {
    this.#mirror.adopt(copy, deepCopy(element.node.children))
    this.#mirror.collect()
  }

  /** @type {(name: string, change: number) => void} */
  changeScope(name, change) {
    this.identifiers[name] = (this.identifiers[name] ?? 0) + change
  }

  /** @param {number} address */
  report(address) {
    if (this.#memory) this.start.report?.(this.#memory.diagnostic(address))
  }

  pause() {
    this.#isOver = true
    hideField(this.root, 'codegenNode', this.#mirror.reveal)
  }

  /** @param {Twin} summary */
  end(summary) {
    Object.assign(this.root, summary.node, { transformed: true, filters: [] })
    asHelpers(this.root.helpers)
  }
}

/** @param {{ type: number }} node */
const isParent = ({ type }) => type < C.NODE_TEXT || (type >= C.NODE_IF && type <= C.NODE_FOR)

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
  throw new TypeError('vuewasm: one of nodeTransforms returned what is no exit function.')
}

/** @type {((...values: any[]) => void)[]} */
const CALLS = []
CALLS[C.CALL_BEGIN] = Session.prototype.begin
CALLS[C.CALL_DESCRIBE] = Session.prototype.describe
CALLS[C.CALL_TAKE_TREE] = Session.prototype.takeTree
CALLS[C.CALL_OPEN_ROOT] = Session.prototype.openRoot
CALLS[C.CALL_NEXT_CHILD] = Session.prototype.nextChild
CALLS[C.CALL_EARLIER_SIBLINGS] = Session.prototype.earlierSiblings
CALLS[C.CALL_REPLACE_CHILD] = Session.prototype.replaceChild
CALLS[C.CALL_REMOVE_CHILDREN] = Session.prototype.removeChildren
CALLS[C.CALL_ENTER] = Session.prototype.enter
CALLS[C.CALL_EXIT] = Session.prototype.exit
CALLS[C.CALL_DIRECTIVE] = Session.prototype.directive
CALLS[C.CALL_COLLECT] = Session.prototype.collect
CALLS[C.CALL_COPY_CHILDREN] = Session.prototype.copyChildren
CALLS[C.CALL_CHANGE_SCOPE] = Session.prototype.changeScope
CALLS[C.CALL_REPORT] = Session.prototype.report
CALLS[C.CALL_PAUSE] = Session.prototype.pause
CALLS[C.CALL_END] = Session.prototype.end
CALLS[C.CALL_REFUSE] = refuse

/** @type {(session: Session) => NonNullable<Request['host']>} */
const hostOf = session => ({
  ask: (memory, address, length) => session.ask(memory, address, length),
  takeReply: (memory, address) => session.takeReply(memory, address),
})

/**
 * Gives a request what the module needs to run the transforms of these options, once.
 * @param {Request} request
 * @param {CompilerOptions} options
 * @param {Start} [start]
 */
export function attachTransforms(request, options, start = {}) {
  const session = new Session(options, start)
  request.flags |= C.OPTION_USER_TRANSFORMS
  request.host = { ...request.host, ...hostOf(session) }
  return session
}
