// Light or dark: the system's choice, until the visitor makes another.

import { tryStorage } from '../state/recent.js'
import { byId } from './dom.js'

const KEY = 'vuewasm:theme'

export function connectTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)')
  let chosen = tryStorage(() => localStorage.getItem(KEY))
  const isDark = () => chosen ? chosen === 'dark' : system.matches
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light'
    byId('theme').ariaPressed = String(isDark())
  }
  byId('theme').addEventListener('click', () => {
    const theme = chosen = isDark() ? 'light' : 'dark'
    tryStorage(() => localStorage.setItem(KEY, theme))
    apply()
  })
  system.addEventListener('change', apply)
  apply()
}
