// The dialog that names a file.

import { byId } from '../panes/dom.js'
import { faultOfName, isBinary } from '../state/file-names.js'

/**
 * @param {string} name
 * @param {string} suggestion
 * @param {string[]} taken
 */
function faultOf(name, suggestion, taken) {
  if (taken.includes(name)) return 'belongs to another file'
  if (isBinary(name) === isBinary(suggestion)) return faultOfName(name)
  return isBinary(name) ? 'is not for text. Open such a file, or drop it' : 'is for text'
}

/**
 * @param {string} suggestion
 * @param {string[]} taken
 * @param {(name: string) => void} onName
 */
export function askName(suggestion, taken, onName) {
  const input = /** @type {HTMLInputElement} */ (byId('file-name'))
  const form = /** @type {HTMLFormElement} */ (input.form)
  const check = input.oninput = () => {
    const fault = faultOf(input.value.trim(), suggestion, taken)
    input.setCustomValidity(fault ? `This name ${fault}.` : '')
  }
  form.onsubmit = ({ submitter }) => {
    if (submitter?.matches('[value="save"]')) onName(input.value.trim())
  }
  input.value = suggestion
  check()
  input.closest('dialog')?.showModal()
  input.setSelectionRange(suggestion.lastIndexOf('/') + 1, suggestion.lastIndexOf('.'))
}
