// Gives a module's code the views through which it reads its imports.
import { NO_VAPOR, needsVapor } from '../../core/vapor.js'
import { getterOf, resolveExport } from './exports.js'
import { isUnknown } from './record.js'

/** @import { Module } from './record.js' */

/**
 * Throws for a name that is missing or ambiguous. What depends on a library that has yet to run is
 * left open, and settled by another call.
 * @param {Module} module
 */
export function bindImports(module) {
  const { imports = [], dependencies, setViews, blame = error => error } = module
  if (!setViews) return
  let isFinal = !dependencies.some(isUnknown)
  dependencies.forEach((dependency, statement) => {
    const { specifier, standIn, names = standIn ? ['default'] : [] } = imports[statement]
    for (const name of names) {
      const resolution = resolveExport(dependency, name)
      const get = getterOf(dependency, name, resolution)
      if (!get) {
        const count = resolution.getters.length ? 'more than one' : 'no'
        const lacksVapor = specifier === 'vue' && needsVapor(names) &&
          !getterOf(dependency, 'template', resolveExport(dependency, 'template'))
        const reason = lacksVapor ? NO_VAPOR : `"${specifier}" has ${count} export named "${name}".`
        throw blame(new SyntaxError(reason), statement)
      }
      isFinal &&= resolution.isFinal
      const { view, namespace } = dependency
      if (view !== namespace) Object.defineProperty(view, name, { get, configurable: true })
    }
  })
  setViews(dependencies.map(({ view }) => view))
  if (isFinal) module.setViews = undefined
}
