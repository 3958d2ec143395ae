// A row of tabs, which the pointer and the arrow keys choose from.

/**
 * @param {HTMLElement} list with the role `tablist`
 * @param {HTMLElement | undefined} chosen one of its children
 */
export function selectTab(list, chosen) {
  for (const tab of list.children) {
    tab.ariaSelected = String(tab === chosen)
    tab.setAttribute('tabindex', tab === chosen ? '0' : '-1')
  }
}

/**
 * @param {HTMLElement} list with the role `tablist`, whose children are buttons
 * @param {(value: string) => void} onChoose hears the button's value
 */
export function connectTabs(list, onChoose) {
  /** @param {HTMLButtonElement} tab */
  const choose = (tab) => {
    selectTab(list, tab)
    tab.focus()
    onChoose(tab.value)
  }
  list.addEventListener('click', ({ target }) => {
    const tab = /** @type {Element} */ (target).closest('button')
    if (tab) choose(tab)
  })
  list.addEventListener('keydown', (event) => {
    const tabs = [...list.querySelectorAll('button')]
    const index = tabs.findIndex(tab => tab.ariaSelected === 'true')
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key]
    if (next === undefined) return
    event.preventDefault()
    choose(tabs[(next + tabs.length) % tabs.length])
  })
}
