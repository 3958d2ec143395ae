// Keeps the results of the latest compilations.

/** @typedef {(tag: string) => unknown} TagTest */

const CAPACITY = 500

/**
 * An `isCustomElement` is known by its answers, not by its source or identity: two closures may
 * share their source, and `customElements.get` changes its mind when an element is defined.
 * @template Result
 * @returns {(template: string, settings: string, isCustomElement: TagTest,
 *   compile: (isCustomElement: TagTest) => Result) => Result}
 */
export function createCache() {
  /**
   * The most recently used comes first.
   * @type {{ template: string, settings: string, answers: [string, boolean][], result: Result }[]}
   */
  const entries = []
  return (template, settings, isCustomElement, compile) => {
    let entry = entries.find(old => old.template === template && old.settings === settings &&
      old.answers.every(([tag, answer]) => !!isCustomElement(tag) === answer))
    if (entry) {
      entries.splice(entries.indexOf(entry), 1)
    } else {
      /** @type {Map<string, boolean>} */
      const answers = new Map()
      // A result may compile its template again later, and then needs the same answers.
      const result = compile((tag) => {
        if (!answers.has(tag)) answers.set(tag, !!isCustomElement(tag))
        return answers.get(tag)
      })
      entry = { template, settings, answers: [...answers], result }
    }
    if (entries.unshift(entry) > CAPACITY) entries.pop()
    return entry.result
  }
}
