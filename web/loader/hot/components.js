// Hands new versions of components to Vue, whose development build can swap them as they run.

/**
 * @typedef {Record<string, any>} Component
 * @typedef {object} HotRuntime
 * @property {(id: string, component: Component) => void} createRecord
 * @property {(id: string, render: Function) => void} rerender
 * @property {(id: string, component: Component) => void} reload
 */

/** @returns {HotRuntime} */
const runtime = () => Reflect.get(globalThis, '__VUE_HMR_RUNTIME__')

export const hasHotRuntime = () => Boolean(runtime())

const nextTask = () => new Promise(resolve => setTimeout(resolve))

export class Components {
  /** @type {Map<string, Set<Component>>} by id: each version, since importers hold on to theirs */
  #versions = new Map()
  /** Vue does not recover from an error in the middle of a patch. */
  hasThrown = false

  /** @param {any} component */
  add(component) {
    const id = component?.__hmrId
    if (!id || !hasHotRuntime()) return
    runtime().createRecord(id, component)
    this.#versions.set(id, (this.#versions.get(id) ?? new Set()).add(component))
  }

  /** @type {(component: Component, isRestarted: boolean) => void} */
  update(component, isRestarted) {
    const { __hmrId: id, render } = component
    const others = [...this.#versions.get(id) ?? []].filter(other => other !== component)
    // The variables of the script that is running stay the ones that count.
    if (!isRestarted) Object.assign(component, others[0], { render })
    for (const other of others) {
      for (const key of Object.keys(other)) if (!(key in component)) delete other[key]
      Object.assign(other, component)
    }
    if (isRestarted) runtime().reload(id, component)
    else runtime().rerender(id, render)
  }

  /** Rejects with what a new version throws as Vue starts it, which Vue leaves unhandled. */
  async rendered() {
    /** @type {unknown[]} */
    const errors = []
    const listening = new AbortController()
    addEventListener('unhandledrejection', ({ reason }) => errors.push(reason), listening)
    // The browser reports it in a task after Vue's.
    await nextTask().then(nextTask)
    listening.abort()
    if (errors.length) this.hasThrown = true
    if (errors.length) throw errors[0]
  }
}
