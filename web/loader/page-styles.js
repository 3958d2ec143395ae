// Puts modules' styles into the page, as ordinary `<style>` elements where its policy allows that.
import { forbidsStyleElements } from './style-policy.js'

/**
 * @typedef {object} Applied What one module has in the page.
 * @property {HTMLStyleElement | CSSStyleSheet} [sheet]
 * @property {Map<string, Element>} imports by their rules
 */

// A finished style starts with these, one in each line. See web/graph/styles/index.js.
const IMPORT_LINE = /@import "(.*?)" ?(.*);\n/gy

/** @type {(element: Element, next: unknown) => void} */
function insert(element, next) {
  if (next instanceof Element && next.isConnected) next.before(element)
  else document.head.append(element)
}

/** @type {(css: string, next: unknown) => CSSStyleSheet} */
function adopt(css, next) {
  const [sheet, adopted] = [new CSSStyleSheet(), document.adoptedStyleSheets]
  sheet.replaceSync(css)
  const index = adopted.indexOf(/** @type {CSSStyleSheet} */ (next))
  adopted.splice(index < 0 ? adopted.length : index, 0, sheet)
  return sheet
}

/** @type {(modules: Iterable<Applied>) => Applied['sheet']} */
const firstSheet = modules => [...modules].find(({ sheet }) => sheet)?.sheet

/** @type {(modules: Map<string, Applied>, lastKey: string, nextKey: string) => void} */
function moveBefore(modules, lastKey, nextKey) {
  const entries = [...modules]
  for (const [key, applied] of entries.slice(entries.findIndex(([each]) => each === nextKey))) {
    if (key !== lastKey && modules.delete(key)) modules.set(key, applied)
  }
}

/** @param {Applied} applied */
function withdraw({ sheet, imports }) {
  for (const element of imports.values()) element.remove()
  if (sheet instanceof Element) sheet.remove()
  if (sheet instanceof CSSStyleSheet) {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(other => other !== sheet)
  }
}

/** The styles of one loader. */
export function createStyles() {
  /** @type {Map<string, Applied>} in the order of the cascade */
  const modules = new Map()
  let [isForbidden, isDisposed] = [false, false]

  /**
   * Gives nothing under a policy that forbids the element, and then does not try again.
   * @type {(css: string, nonce: string, next?: unknown) => HTMLStyleElement | undefined}
   */
  function addElement(css, nonce, next) {
    if (isForbidden) return undefined
    const element = Object.assign(document.createElement('style'), { nonce, textContent: css })
    insert(element, next)
    isForbidden = !element.sheet
    return isForbidden ? void element.remove() : element
  }

  /**
   * As in a bundle, it comes before all of the project's rules. In an element of its own, it does
   * not hold them up.
   * @type {(line: string[], nonce: string) => Element}
   */
  function addImport([rule, address, media], nonce) {
    const next = firstSheet(modules.values())
    const isPlain = !/^(layer|supports\()/.test(media)
    const element = !isPlain && addElement(rule, nonce, next)
    if (element) return element
    const target = isPlain
      ? { href: address, media }
      : { href: `data:text/css,${encodeURIComponent(rule)}` }
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', nonce }, target)
    insert(link, next)
    return link
  }

  /** @type {(applied: Applied, styles: string[], nonce: string) => void} */
  function setImports({ imports }, styles, nonce) {
    const stale = new Map(imports)
    for (const line of styles.flatMap(css => [...css.matchAll(IMPORT_LINE)])) {
      if (!imports.has(line[0])) imports.set(line[0], addImport(line, nonce))
      stale.delete(line[0])
    }
    for (const [rule, element] of stale) {
      imports.delete(rule)
      element.remove()
    }
  }

  return {
    /**
     * To be awaited before `set`. Only a page with a nonce is likely to have such a policy.
     * @param {string} nonce
     */
    async learnPolicy(nonce) {
      isForbidden = nonce !== '' && await forbidsStyleElements()
    },

    /**
     * The first call for a module gives it its place, even if it has no styles: the last, or that
     * before `nextKey`. Later ones replace them there.
     * @type {(key: string, styles: string[], nonce: string, nextKey?: string) => void}
     */
    set(key, styles, nonce, nextKey) {
      if (isDisposed) return
      const earlier = modules.get(key)
      /** @type {Applied} */
      const applied = earlier ?? { imports: new Map() }
      modules.set(key, applied)
      if (nextKey) moveBefore(modules, key, nextKey)
      setImports(applied, styles, nonce)
      const css = styles.map(style => style.replace(IMPORT_LINE, '')).join('\n')
      if (applied.sheet instanceof Element) {
        applied.sheet.textContent = css
      } else if (applied.sheet) {
        applied.sheet.replaceSync(css)
      } else if (css) {
        const all = earlier || nextKey ? [...modules.values()] : []
        const next = firstSheet(all.slice(all.indexOf(applied)))
        applied.sheet = addElement(css, nonce, next) ?? adopt(css, next)
      }
    },

    /** @param {string} key */
    remove(key) {
      const applied = modules.get(key)
      if (applied) withdraw(applied)
      modules.delete(key)
    },

    dispose() {
      isDisposed = true
      modules.forEach(withdraw)
    },
  }
}
