// A component's template by itself, as work for the other mode.

import { parse } from 'vuewasm/sfc'
import { DEFAULTS } from '../state/state.js'

/** @import { BindingMetadata } from 'vuewasm' */
/** @import { Project } from '../state/project.js' */
/** @import { State } from '../state/state.js' */

/**
 * @param {string} name of any file
 * @param {string} text
 */
export function isVapor(name, text) {
  if (!name.endsWith('.vue') || !text.includes('vapor')) return false
  try {
    return Boolean(parse(text, { sourceMap: false }).descriptor.vapor)
  } catch {
    return false // A limit was exceeded, which the list of problems says.
  }
}

/**
 * With the options that the component compiles it under. Throws an error that says why, if the
 * file has no template of its own in HTML.
 * @param {Project} project
 * @param {string} name
 * @param {BindingMetadata | undefined} bindings
 * @returns {{ state: State, offset: number }}
 */
export function templateOf({ files, isProd }, name, bindings) {
  const { template, script, scriptSetup, styles } = parse(files[name]).descriptor
  if (!template) throw new Error('it has no <template> block')
  if (template.src) throw new Error(`it is in ${template.src}`)
  if (template.lang && template.lang !== 'html') {
    throw new Error(`it is ${template.lang}, and only HTML compiles`)
  }
  const metadata = scriptSetup ? bindings : script && { ...bindings, __isScriptSetup: false }
  const state = {
    ...DEFAULTS,
    template: template.content,
    vapor: isVapor(name, files[name]),
    hoistStatic: true,
    cacheHandlers: true,
    scopeId: styles.some(style => style.scoped),
    inline: Boolean(scriptSetup),
    dev: !isProd,
    comments: !isProd,
    isTS: [script, scriptSetup].some(block => block?.lang === 'ts'),
    bindings: metadata ? JSON.stringify(metadata, null, 1) : '',
  }
  return { state, offset: template.loc.start.offset }
}
