import { inform, warn } from './notice.js'

/**
 * @param {string} subject
 * @param {string} text
 */
export async function copy(subject, text) {
  if (!text) return warn(`There is no ${subject} to copy.`)
  try {
    await navigator.clipboard.writeText(text)
    inform(`Copied the ${subject}.`)
  } catch {
    warn(`The browser did not let this page copy the ${subject}. Select it and copy it yourself.`)
  }
}
