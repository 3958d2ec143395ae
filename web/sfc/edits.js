// A tool may change a block's `content` between `parse` and the next step. The module reads whole
// files, so it is given the file with those changes.

/** @import { SFCBlock, SFCDescriptor } from './parse.js' */

/**
 * What `pad` has put before the block's own text. Nothing if the block has been edited.
 * @param {SFCBlock} block
 */
export function paddingOf({ content, loc }) {
  const before = content.slice(0, content.length - loc.source.length)
  return content.endsWith(loc.source) && /^(\s|\/\/\n)*$/.test(before) ? before : undefined
}

/** @type {(source: string, blocks: (SFCBlock | null)[]) => string} */
export function withEdits(source, blocks) {
  // A template in another language is never read from the file.
  const edited = /** @type {SFCBlock[]} */ (blocks.filter(block =>
    block && paddingOf(block) === undefined && !(block.type === 'template' && block.lang)))
  return edited.sort((a, b) => b.loc.start.offset - a.loc.start.offset)
    .reduce((text, { type, content, loc }) => {
      // Only a string, a pattern or a comment can hold that tag.
      const safe = type === 'script' ? content.replace(/<(?=\/script)/gi, '<\\') : content
      return text.slice(0, loc.start.offset) + safe + text.slice(loc.end.offset)
    }, source)
}

/** @param {SFCDescriptor} descriptor */
export const sourceOf = ({ source, template, script, scriptSetup, styles }) =>
  withEdits(source, [template, script, scriptSetup, ...styles])
