// What to say when code for Vapor meets a Vue without it.

/** Each Vapor component imports one of these from Vue, if it imports anything. */
const VAPOR_ONLY = /Vapor|^(template|create(If|For|Slot|\w*Component(With\w+)?|PlainElement))$/

/** @param {string[]} imported what one statement imports from Vue */
export const needsVapor = imported => imported.some(name => VAPOR_ONLY.test(name))

export const NO_VAPOR = 'This Vue has no Vapor mode. Use Vue 3.6 or later, and in a page its ' +
  'vue.runtime-with-vapor.esm-browser.js.'
