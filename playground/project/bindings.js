// The names that a component's script gives its template, each with a line on its type.

import { byId, h } from '../panes/dom.js'

/** @type {Record<string, string | undefined>} */
const MEANINGS = {
  'data': 'Returned by data(), so read from $data.',
  'props': 'A prop, read from the props object.',
  'props-aliased': 'A prop that was destructured under another name.',
  'options': 'From computed, methods or inject, so read from $options.',
  'literal-const': 'A fixed literal, so what uses it is static.',
  'setup-const': 'Never a ref, so used as it is.',
  'setup-let': 'Can be reassigned, so checked at each use.',
  'setup-ref': 'Certainly a ref, so read through .value.',
  'setup-maybe-ref': 'May be a ref, so read through unref().',
  'setup-reactive-const': 'Never a ref, but its contents can change.',
}

/** @param {Record<string, unknown> | undefined} bindings none if the file has an error */
export function showBindings(bindings) {
  // Such fields as __propsAliases are no bindings, and have no type.
  const rows = Object.entries(bindings ?? {}).flatMap(([name, type]) => {
    if (typeof type !== 'string') return []
    const meaning = h('span', {}, MEANINGS[type])
    return h('li', {}, h('code', {}, name), ' ', h('b', {}, type), ' ', meaning)
  })
  const why = bindings ? 'This file gives a template no names.' : 'Fix this file first.'
  byId('bindings').replaceChildren(...rows.length ? rows : [h('li', { class: 'none' }, why)])
}
