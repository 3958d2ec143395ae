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

export function createComponents() {
  /** @type {Map<string, Set<Component>>} by id: each version, since importers hold on to theirs */
  const versions = new Map()

  return {
    /** @param {any} component */
    add(component) {
      const id = component?.__hmrId
      if (!id || !hasHotRuntime()) return
      runtime().createRecord(id, component)
      versions.set(id, (versions.get(id) ?? new Set()).add(component))
    },

    /** @type {(component: Component, hasNewScript: boolean) => void} */
    update(component, hasNewScript) {
      const id = component.__hmrId
      const others = [...versions.get(id) ?? []].filter(other => other !== component)
      if (!hasNewScript) {
        // The running script's own variables stay the ones that count.
        Object.assign(component, others.at(-1), { render: component.render })
      }
      for (const other of others) {
        for (const key of Object.keys(other)) if (!(key in component)) delete other[key]
        Object.assign(other, component)
      }
      if (hasNewScript) runtime().reload(id, component)
      else runtime().rerender(id, component.render)
    },
  }
}
