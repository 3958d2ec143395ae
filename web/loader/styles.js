// Makes one text of a stylesheet and those that it imports, and applies it to the page.
import { cutAtAddresses, underConditions } from './addresses.js'
import { errorOfImport } from './errors.js'
import { extensionOf } from './files.js'
import { isBare } from './import-map.js'
import { translate } from './languages.js'

/** @import { SourceFile } from './errors.js' */
/** @import { Project } from './project.js' */

/**
 * @typedef {{ href: string, media: string }} Link
 * @typedef {{ css: string, links: Link[] }} Stylesheet
 * @typedef {(source: SourceFile) => string} Scoper Compiles CSS as a part of one component's block.
 */

/** @param {string} address */
const isComplete = address => /^([a-z][\w+.-]*:|\/\/|#|$)/i.test(address)

/**
 * In CSS a bare name is a relative one, unless the import map knows it.
 * @type {(project: Project, address: string, source: SourceFile) => string}
 */
export const resolveAddress = ({ importMap }, address, { url }) =>
  (isBare(address) && importMap.resolve(address, url)) || new URL(address, url).href

/**
 * @param {Project} project
 * @param {string} css
 * @param {SourceFile} source the file that holds it
 * @param {Scoper} [scope] for the files that it imports
 * @param {string[]} [importers] end a cycle of imports
 * @returns {Promise<Stylesheet>}
 */
export async function resolveStylesheet(project, css, source, scope, importers = []) {
  /** @type {(address: string, conditions: string) => Promise<Stylesheet>} */
  async function follow(address, conditions) {
    // Another site's stylesheet, such as a font's, need not allow `fetch`, nor hold up the page.
    if (isComplete(address) && !/layer|supports/i.test(conditions)) {
      return { css: '', links: [{ href: address, media: conditions.trim() }] }
    }
    const url = resolveAddress(project, address, source)
    if ([...importers, source.url].includes(url)) return { css: '', links: [] }
    const file = await project.files.require(extensionOf(url) ? [[url]] : [[`${url}.css`], [url]])
    const { css, links } = await readStylesheet(project, file, scope, [...importers, source.url])
    return { css: underConditions(css, conditions), links }
  }

  const parts = await Promise.all(cutAtAddresses(css).map((piece) => {
    if (typeof piece === 'string') return { css: piece, links: [] }
    const { address, conditions } = piece
    if (conditions !== undefined) {
      return follow(address, conditions)
        .catch(error => Promise.reject(errorOfImport(error, source, address)))
    }
    const url = isComplete(address)
      ? address
      : project.files.addressOf(resolveAddress(project, address, source))
    return { css: `url("${url.replace(/["\\\n]/g, encodeURIComponent)}")`, links: [] }
  }))
  return { css: parts.map(({ css }) => css).join(''), links: parts.flatMap(({ links }) => links) }
}

/**
 * @param {Project} project
 * @param {SourceFile} file
 * @param {Scoper} [scope]
 * @param {string[]} [importers]
 * @param {string} [language] by default, that of its extension
 */
export async function readStylesheet(project, file, scope, importers, language) {
  const text = await translate(project.languages, language || extensionOf(file.url) || 'css', file)
  return resolveStylesheet(project, scope?.({ ...file, text }) ?? text, file, scope, importers)
}

/** The page's part of one loader's styles. Constructed sheets need nothing from a policy. */
export function createStyles() {
  /** @type {Set<CSSStyleSheet>} */
  const sheets = new Set()
  /** @type {Map<string, HTMLLinkElement>} */
  const elements = new Map()
  let isDisposed = false

  /** @type {(link: Link, nonce: string) => void} */
  function addLink({ href, media }, nonce) {
    if (elements.has(`${href} ${media}`)) return
    const link = Object.assign(document.createElement('link'),
      { rel: 'stylesheet', nonce, media, href })
    elements.set(`${href} ${media}`, document.head.appendChild(link))
  }

  return {
    /** @type {(stylesheet: Stylesheet, nonce: string) => void} */
    add({ css, links }, nonce) {
      if (isDisposed) return
      for (const link of links) addLink(link, nonce)
      const sheet = new CSSStyleSheet()
      sheet.replaceSync(css)
      sheets.add(sheet)
      document.adoptedStyleSheets.push(sheet)
    },

    dispose() {
      isDisposed = true
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter(sheet => !sheets.has(sheet))
      for (const link of elements.values()) link.remove()
    },
  }
}
