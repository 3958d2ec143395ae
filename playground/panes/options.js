// The controls for the compiler's options.

import { effectiveState, forcedOptions, whyNeverMatched } from '../state/options.js'
import { CHOICES, DEFAULTS } from '../state/state.js'
import { byId, h } from './dom.js'

/** @import { Compilation } from '../analysis/compilation.js' */
/** @import { State } from '../state/state.js' */

/**
 * @typedef {object} Control
 * @property {keyof State} name
 * @property {string} [label] if it is not the name
 * @property {string} [hint]
 * @property {string} [placeholder]
 * @property {boolean} [multiline]
 */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Input */

/** @type {Control[]} */
const MAIN = [
  { name: 'vapor', label: 'Vapor', hint: 'Vue 3.6: no vnodes' },
  { name: 'mode' },
  { name: 'whitespace' },
  { name: 'prefixIdentifiers', hint: '_ctx.msg, not with (_ctx)' },
  { name: 'hoistStatic', hint: 'Make static content once' },
  { name: 'cacheHandlers', hint: 'Make each listener once' },
  { name: 'scopeId', hint: 'As under <style scoped>' },
  { name: 'inline', hint: 'As within <script setup>' },
  { name: 'ssr', label: 'SSR', hint: 'Render to a string of HTML' },
]

/** @type {Control[]} */
const MORE = [
  { name: 'target' },
  { name: 'dev', hint: 'Off gives production code' },
  { name: 'comments', hint: 'Keep HTML comments' },
  { name: 'optimizeImports', hint: 'Alias imports, for webpack' },
  { name: 'isTS', hint: 'Expressions are TypeScript' },
  { name: 'delimiters', placeholder: '{{ }}' },
  { name: 'customElements', label: 'isCustomElement', placeholder: 'my-chart, ion-*' },
  {
    name: 'bindings',
    label: 'bindingMetadata',
    placeholder: '{ "count": "setup-ref" }',
    multiline: true,
  },
]

/**
 * @param {Control} control
 * @param {HTMLElement} hint
 */
function buildControl({ name, label = name, placeholder, multiline }, hint) {
  const shared = { name, 'aria-describedby': hint.id }
  const choices = CHOICES[name]
  if (choices) {
    const radios = choices.map((value) => {
      return h('label', {}, h('input', { ...shared, type: 'radio', value }), value)
    })
    return h('fieldset', { class: 'option choice' },
      h('legend', {}, label), h('div', {}, ...radios), hint)
  }
  if (typeof DEFAULTS[name] === 'boolean') {
    const input = h('input', { ...shared, type: 'checkbox' })
    return h('div', { class: 'option switch' }, h('label', {}, input, label), hint)
  }
  const id = `option-${name}`
  const input = h(multiline ? 'textarea' : 'input', {
    ...shared, id, placeholder, spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off',
  })
  return h('div', { class: 'option typed' }, h('label', { for: id }, label), input, hint)
}

/**
 * @param {Input} input
 * @param {string | boolean} value
 */
function showValue(input, value) {
  if (input instanceof HTMLInputElement && input.type !== 'text') {
    input.checked = input.type === 'radio' ? input.value === value : Boolean(value)
  } else if (input.value !== value) {
    input.value = String(value)
  }
}

/**
 * @param {Control} control
 * @param {(change: Partial<State>) => void} onChange
 */
function createControl(control, onChange) {
  const { name } = control
  const hint = h('p', { id: `hint-${name}`, class: 'hint' })
  const element = buildControl(control, hint)
  const inputs = /** @type {Input[]} */ ([...element.querySelectorAll('input, textarea')])
  element.addEventListener('input', (event) => {
    const { type, checked, value } = /** @type {HTMLInputElement} */ (event.target)
    onChange({ [name]: type === 'checkbox' ? checked : value })
  })
  /** @type {(value: string | boolean, reason?: string, fault?: string) => void} */
  const show = (value, reason, fault) => {
    for (const input of inputs) {
      showValue(input, value)
      input.disabled = Boolean(reason)
      input.ariaInvalid = fault ? 'true' : null
    }
    const text = reason ?? fault ?? control.hint ?? ''
    if (hint.textContent !== text) hint.textContent = text
    element.classList.toggle('forced', Boolean(reason))
    element.classList.toggle('faulty', Boolean(fault))
  }
  return { name, element, show }
}

/** @param {(change: Partial<State>) => void} onChange */
export function createOptionsPane(onChange) {
  const [main, more] = [MAIN, MORE].map(list => list.map(item => createControl(item, onChange)))
  byId('main-options').append(...main.map(control => control.element))
  byId('more-options').append(...more.map(control => control.element))
  byId('more').toggleAttribute('open', matchMedia('(min-width: 1001px)').matches)
  return {
    /** @param {Compilation} compilation */
    show({ state, settings, faults }) {
      const [forced, values] = [forcedOptions(state), effectiveState(state)]
      const unmatched = whyNeverMatched(settings.delimiters)
      for (const { name, show } of [...main, ...more]) {
        const ignored = faults[name] && `Ignored: ${faults[name]}`
        const fault = ignored ?? (name === 'delimiters' ? unmatched : undefined)
        show(values[name], forced[name]?.reason, fault)
        if (fault) byId('more').toggleAttribute('open', true)
      }
    },
  }
}
