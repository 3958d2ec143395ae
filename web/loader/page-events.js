// A page's scripts run before DOMContentLoaded and load, but those of the loader come too late. So
// their listeners for these events are set aside, and called once they have run.

const METHODS = /** @type {const} */ (['addEventListener', 'removeEventListener'])

/** @type {(type: string, hasFired: unknown) => Promise<unknown>} */
const whenFired = (type, hasFired) =>
  new Promise(resolve => (hasFired ? resolve(hasFired) : addEventListener(type, resolve)))

/** Call it before any tag runs. */
export function watchPageEvents() {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation'))
  const isComplete = document.readyState === 'complete'
  const parsed = whenFired('DOMContentLoaded', isComplete || timing?.domContentLoadedEventStart)
  const loaded = whenFired('load', isComplete)
  let calledHandler = window.onload
  loaded.then(() => (calledHandler = window.onload))
  let round = 0

  /**
   * Listeners are set aside under another type, so that the browser still applies their options.
   * @param {string} type
   */
  const aside = type => (/^(DOMContentLoaded|load)$/.test(type) ? `vuewasm-${round}-${type}` : type)

  /** @type {(target: EventTarget, method: typeof METHODS[number]) => () => void} */
  function divert(target, method) {
    const [original, isOwn] = [target[method], Object.hasOwn(target, method)]
    let isActive = true
    /** @type {(this: unknown, type: string, ...rest: unknown[]) => unknown} */
    function diverted(type, ...rest) {
      return Reflect.apply(original, this ?? target, [isActive ? aside(type) : type, ...rest])
    }
    target[method] = diverted
    return () => {
      isActive = false
      // A script may have wrapped it in turn.
      if (target[method] !== diverted) return
      if (isOwn) target[method] = original
      else Reflect.deleteProperty(target, method)
    }
  }

  /** @type {(type: string) => Event} */
  const eventFor = type =>
    Object.defineProperty(new Event(aside(type), { bubbles: true }), 'type', { value: type })

  return {
    /** Sets listeners aside, until the function that it gives is called. */
    divert() {
      const undoings = [document, window].flatMap(each => METHODS.map(name => divert(each, name)))
      return () => undoings.forEach(undo => undo())
    },

    /** Calls those that have been set aside, each once, and no sooner than the page's own. */
    async replay() {
      const [ready, load] = [eventFor('DOMContentLoaded'), eventFor('load')]
      round++
      await parsed
      document.dispatchEvent(ready)
      await loaded
      dispatchEvent(load)
      if (window.onload !== calledHandler) (calledHandler = window.onload)?.call(window, load)
    },
  }
}
