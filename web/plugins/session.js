// One compilation with users' transforms, or of a tree: the module calls, and this replies.
import * as C from '../generated/convention.js'
import { asHelpers } from '../core/tree.js'
import { contextOptions } from './context.js'
import { showField } from './hidden.js'
import { Mirror, refuse } from './mirror.js'
import { replaying } from './replay.js'
import { shapes } from './twin.js'
import { Walk } from './walk.js'

/**
 * @import { Request } from '../core/bridge.js'
 * @import { Report } from '../core/diagnostic.js'
 * @import { Memory } from '../core/instance.js'
 * @import { CompilerOptions } from '../core/options.js'
 * @import { RootNode } from '../core/tree.js'
 * @import { Twin } from './twin.js'
 *
 * @typedef {object} Start
 * @property {any} [tree] to start from, in place of the template
 * @property {boolean} [isTransformed] the tree only has to be written
 * @property {(host: Request['host']) => unknown} [rerun] runs the request with these imports. Given
 *   this, some fields are hidden until they are read.
 * @property {(report: Report) => void} [report] takes each before the next transform runs
 */

class Session {
  mirror = new Mirror((twin, name) => this.#reveal(twin, name))
  #options
  #start
  /** @type {Memory | undefined} */
  #memory
  /** @type {(number | string)[][] | undefined} With the questions, while fields are hidden. */
  #replies
  #isOver = false
  #isQuestioning = false

  /** @type {NonNullable<Request['host']>} */
  host = {
    ask: (memory, address, length) => this.#ask(memory, address, length),
    takeReply: (memory, address) => {
      this.#use(memory)
      return this.mirror.writeReply(memory, address)
    },
  }

  /**
   * @param {CompilerOptions} options
   * @param {Start} start
   */
  constructor(options, start) {
    this.#options = options
    this.#start = start
    this.walk = new Walk(this.mirror, options)
    if (start.rerun && !start.tree) this.#replies = []
  }

  /** @param {Memory} memory */
  #use(memory) {
    // A view is empty once its memory has grown.
    if (memory !== this.#memory || !this.mirror.words.length) this.mirror.words = memory.words()
    this.#memory = memory
  }

  /** @type {(memory: Memory, address: number, length: number) => number} */
  #ask(memory, address, length) {
    const { mirror } = this
    this.#use(memory)
    mirror.at = address >> 2
    for (const end = mirror.at + length; mirror.at < end;) {
      if (mirror.readWord() === C.OP_CALL) CALLS[mirror.readWord()](this, mirror.readItems())
      else mirror.readUpdate()
    }
    if (!this.#isQuestioning) this.#replies?.push(mirror.reply.length ? mirror.reply : [])
    return mirror.replySize()
  }

  /** @type {(twin: Twin, name: string) => unknown} */
  #reveal(twin, name) {
    if (this.#isOver) {
      // It stays unset if the node has lost its code since.
      showField(twin.node, name, undefined)
      this.#revealAll()
    } else {
      this.#question(twin, shapes[twin.shape].findIndex(field => field.name === name))
    }
    return twin.node[name]
  }

  /**
   * The instance is waiting for a reply, or a throw has left it to this session for good.
   * @type {(twin: Twin, index: number) => void}
   */
  #question(twin, index) {
    const { mirror } = this
    const { at, reply } = mirror
    mirror.reply = [C.OP_REVEAL, twin.id, index, mirror.twins.length]
    this.#replies?.push(mirror.reply)
    this.#isQuestioning = true
    this.#memory?.reenter()
    this.#isQuestioning = false
    mirror.at = at
    mirror.reply = reply
  }

  /** The module has returned, so it runs again. This time its pause gets an answer. */
  #revealAll() {
    const replies = this.#replies
    if (!replies) return
    this.#replies = undefined
    replies[replies.length - 1] = [C.OP_ANSWER, C.TYPE_NULL]
    this.#start.rerun?.(replaying(replies, this.mirror, this.host))
  }

  /**
   * The transformed tree, once the module has returned.
   * @returns {RootNode}
   */
  tree() {
    this.#revealAll()
    return this.walk.root
  }

  // What the module calls.

  /** @param {any[]} values as `begin` in src/template/plugins/plugins.c gives them */
  begin([flags, [scopeId, filename, ssrCssVars], bindings]) {
    const { mirror, walk } = this
    const { tree, isTransformed, report } = this.#start
    const settled = { flags, scopeId, filename, ssrCssVars, bindings }
    const directives = walk.directiveTransforms
    walk.contextOptions = contextOptions(this.#options, settled)
    mirror.answer(isTransformed ? C.FROM_TRANSFORMED_TREE : tree ? C.FROM_TREE : C.FROM_TEMPLATE)
    mirror.answer(!!report)
    mirror.answerArray(Object.keys(directives).filter(name => directives[name]))
    mirror.answer(!shapes.length)
    mirror.answer(!!this.#replies)
  }

  /**
   * The helpers come first: only they tell which names in the tree are theirs.
   * @type {(root: Twin, summary: Twin) => void}
   */
  takeTree(root, summary) {
    const { mirror } = this
    const { tree, isTransformed } = this.#start
    if (isTransformed) {
      const helpers = tree.helpers instanceof Set ? [...tree.helpers] : tree.helpers
      mirror.adopt(summary, { ssrHelpers: [], imports: [], ...tree, helpers, cached: [] })
      mirror.collect()
    }
    mirror.adopt(root, tree)
    mirror.collect()
  }

  /** @param {number} address */
  report(address) {
    if (this.#memory) this.#start.report?.(this.#memory.diagnostic(address))
  }

  /**
   * The walk is over, and fields are still hidden. An answer would ask for the whole tree.
   * @param {Twin} root
   */
  pause(root) {
    this.#isOver = true
    this.mirror.hide(root, 'codegenNode')
  }

  /** @param {Twin} summary */
  end(summary) {
    const { root } = this.walk
    Object.assign(root, summary.node, { transformed: true, filters: [] })
    asHelpers(root.helpers)
  }
}

/** @type {Record<number, (session: Session, values: any[]) => void>} */
const CALLS = {
  [C.CALL_SET_SOURCE]: ({ mirror }, [at, length]) => (mirror.source = mirror.text(at, length)),
  [C.CALL_BEGIN]: (session, values) => session.begin(values),
  [C.CALL_DESCRIBE](_, [shape, name, form, untyped, isEditable]) {
    (shapes[shape] ??= []).push({ name, form, untyped, isEditable })
  },
  [C.CALL_TAKE_TREE]: (session, [root, summary]) => session.takeTree(root, summary),
  [C.CALL_OPEN_ROOT]: ({ walk }, [root, ...lists]) => walk.openRoot(root, ...lists),
  [C.CALL_NEXT_CHILD]: ({ walk }, [levels]) => walk.nextChild(levels),
  [C.CALL_EARLIER_SIBLINGS]: ({ walk }) => walk.earlierSiblings(),
  [C.CALL_REPLACE_CHILD]: ({ walk }, [child]) => walk.replaceChild(child),
  [C.CALL_REMOVE_CHILDREN]: ({ walk }, [earlier, withIt]) => walk.removeChildren(earlier, withIt),
  [C.CALL_CHANGE_SCOPE]: ({ walk }, [name, change]) => walk.changeScope(name, change),
  [C.CALL_SET_STATE]: ({ walk }, [vFor, vSlot, inVOnce]) => walk.setState(vFor, vSlot, inVOnce),
  [C.CALL_ENTER]: ({ walk }, [node]) => walk.enter(node),
  [C.CALL_EXIT]: ({ walk }) => walk.exit(),
  [C.CALL_DIRECTIVE]: ({ walk }, [it, element, isLast]) => walk.directive(it, element, isLast),
  [C.CALL_COPY_CHILDREN]: ({ walk }, [element, copy]) => walk.copyChildren(element, copy),
  [C.CALL_COLLECT]: ({ mirror }, [node, levels]) => mirror.collect(node, levels),
  [C.CALL_REPORT]: (session, [address]) => session.report(address),
  [C.CALL_PAUSE]: (session, [root]) => session.pause(root),
  [C.CALL_END]: (session, [summary]) => session.end(summary),
  [C.CALL_REFUSE]: (_, [why]) => refuse(why),
}

/**
 * Gives a request what the module needs to run the transforms of these options, once.
 * @param {Request} request
 * @param {CompilerOptions} options
 * @param {Start} [start]
 * @returns {() => RootNode} gives the transformed tree, afterwards
 */
export function attachTransforms(request, options, start = {}) {
  const session = new Session(options, start)
  request.options[C.OPTION_USER_TRANSFORMS] = true
  request.host = { ...request.host, ...session.host }
  return () => session.tree()
}
