// `parse`: a .vue file as the official descriptor.
import { encode } from '../generated/codec.js'
import * as C from '../generated/convention.js'
import { toRequest } from '../core/options.js'
import { sourceOf } from './edits.js'
import { errorToList } from './errors.js'
import { createMap } from './maps.js'
import { run } from './module.js'
import { createLazyTree, defineLazy, optionsOfTree, parserOptions } from './tree.js'

/**
 * @import { Position, SourceLocation } from '../core/diagnostic.js'
 * @import { CompilerOptions } from '../core/options.js'
 * @import { RootNode } from '../core/tree.js'
 * @import { FileError } from './errors.js'
 * @import { RawSourceMap } from './maps.js'
 */

/**
 * @typedef {object} SFCParseOptions
 * @property {string} [filename]
 * @property {boolean} [sourceMap]
 * @property {string} [sourceRoot]
 * @property {boolean | 'line' | 'space'} [pad]
 * @property {boolean} [ignoreEmpty]
 * @property {unknown} [compiler] has no effect: the blocks are always ours to find
 * @property {CompilerOptions} [templateParseOptions]
 *
 * @typedef {object} SFCBlock
 * @property {string} type
 * @property {string} content
 * @property {Record<string, string | true>} attrs
 * @property {SourceLocation} loc
 * @property {RawSourceMap} [map]
 * @property {string} [lang]
 * @property {string} [src]
 * @property {RootNode} [ast] of a template
 * @property {string | boolean} [setup] of a script
 * @property {boolean} [scoped] of a style
 * @property {string | boolean} [module] of a style
 *
 * @typedef {object} SFCDescriptor
 * @property {string} filename
 * @property {string} source
 * @property {SFCBlock | null} template
 * @property {SFCBlock | null} script
 * @property {SFCBlock | null} scriptSetup
 * @property {SFCBlock[]} styles
 * @property {SFCBlock[]} customBlocks
 * @property {string[]} cssVars
 * @property {boolean} slotted
 * @property {boolean} [vapor] is there only if it is `true`
 * @property {(imports: Record<string, { isUsedInTemplate: boolean }>) => boolean} shouldForceReload
 *
 * @typedef {{ type: string, start: Position, end: Position,
 *   attributes: [name: string, value?: string][] }} FoundBlock
 */

/** @type {(block: SFCBlock, name: string, value?: string) => void} */
function addAttribute(block, name, value) {
  block.attrs[name] = value || true
  if (name === 'lang' || name === 'src') block[name] = value
  else if (block.type === 'style' && name === 'scoped') block.scoped = true
  else if (block.type === 'style' && name === 'module') block.module = value || true
  else if (block.type === 'script' && name === 'setup') block.setup = value || true
}

/**
 * What keeps a block's content on the lines, or at the offsets, that it has in the file.
 * @type {(block: SFCBlock, source: string, pad: SFCParseOptions['pad']) => string}
 */
function padding({ type, loc }, source, pad) {
  if (pad === 'space') return source.slice(0, loc.start.offset).replace(/./g, ' ')
  return (type === 'script' ? '//\n' : '\n').repeat(loc.start.line - 1)
}

/**
 * Pug takes indentation for nesting.
 * @param {SFCBlock} block
 * @returns {number} how many columns were removed
 */
function dedent(block) {
  const lines = block.content.split('\n')
  const width = lines.reduce((least, line) =>
    (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity)
  block.content = lines.map(line => line.slice(width)).join('\n')
  return width
}

/**
 * Maps each visible character of a block's content to itself in the file.
 * @type {(content: string, lineShift: number, columnShift: number) => string}
 */
function blockMappings(content, lineShift, columnShift) {
  const lines = content.split(/\r?\n/).map((text, line) => /^\/\/\s*$/.test(text)
    ? []
    : Array.from(text.matchAll(/\S/g), ({ index }) =>
      [index, 0, line + lineShift, index + columnShift]))
  while (lines.length && !lines[lines.length - 1].length) lines.pop()
  return encode(lines)
}

/** @type {(found: FoundBlock, source: string, options: SFCParseOptions) => SFCBlock} */
function createBlock({ type, start, end, attributes }, source, options) {
  const { filename = '', sourceMap = true, sourceRoot = '' } = options
  const content = source.slice(start.offset, end.offset)
  /** @type {SFCBlock} */
  const block = { type, content, loc: { start, end, source: content }, attrs: {} }
  const pad = type !== 'template' && options.pad
  if (pad) block.content = padding(block, source, pad) + content
  for (const [name, value] of attributes) addAttribute(block, name, value)

  const isPug = type === 'template' && (block.lang === 'pug' || block.lang === 'jade')
  const columnShift = isPug ? dedent(block) : 0
  if (type === 'template' && !block.attrs.src) {
    block.ast = createLazyTree(source, block, options.templateParseOptions)
  }
  if (!sourceMap || block.src || block.setup) return block
  const mapped = block.content
  return defineLazy(block, 'map', () => ({
    ...createMap(filename, source, blockMappings(mapped, pad ? 0 : start.line - 1, columnShift)),
    file: filename.replaceAll('\\', '/'),
    sourceRoot: sourceRoot.replaceAll('\\', '/'),
  }))
}

/**
 * Whether the template now needs an import that the script's last compilation did not expose.
 * @param {SFCDescriptor} descriptor
 * @param {Record<string, { isUsedInTemplate: boolean }>} imports
 */
function needsMoreImports(descriptor, imports) {
  const { scriptSetup, template } = descriptor
  if (!template?.ast || !/^tsx?$/.test(scriptSetup?.lang ?? '')) return false
  const request = toRequest({ ...optionsOfTree(template.ast), prefixIdentifiers: true })
  request.options[C.SETTING_IMPORT] =
    Object.keys(imports).filter(name => !imports[name].isUsedInTemplate)
  return run(C.TASK_FIND_USE, sourceOf(descriptor), request).names !== ''
}

/**
 * Splits a .vue file into its blocks.
 * @param {string} source
 * @param {SFCParseOptions} [given]
 * @returns {{ descriptor: SFCDescriptor, errors: FileError[] }}
 */
export function parse(source, given) {
  const filename = given?.filename ?? 'anonymous.vue'
  const options = { ...given, filename }
  const request = parseRequest(options)
  const reply = run(C.TASK_BLOCKS, source, request)
  const found = JSON.parse(reply.blocks)
  /** @param {FoundBlock} block */
  const create = block => block && createBlock(block, source, options)
  /** @type {SFCDescriptor} */
  const descriptor = {
    filename,
    source,
    template: create(found.template),
    script: create(found.script),
    scriptSetup: create(found.scriptSetup),
    styles: found.styles.map(create),
    customBlocks: found.customBlocks.map(create),
    cssVars: found.cssVars,
    slotted: found.slotted,
    ...found.vapor && { vapor: true },
    shouldForceReload: imports => needsMoreImports(descriptor, imports),
  }
  const errors =
    Array.from(reply.diagnostics, each => errorToList(each, { url: filename, text: source }))
  return { descriptor, errors }
}

/** @param {SFCParseOptions} options */
function parseRequest({ templateParseOptions, ignoreEmpty = true }) {
  const request = toRequest({ prefixIdentifiers: true, ...parserOptions(templateParseOptions) })
  request.options[C.SETTING_KEEP_EMPTY_BLOCKS] = !ignoreEmpty
  return request
}
