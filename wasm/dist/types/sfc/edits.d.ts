/** @import { SFCBlock, SFCDescriptor } from './parse.js' */
/**
 * What `pad` has put before the block's own text. Nothing if the block has been edited.
 * @param {SFCBlock} block
 */
export function paddingOf({ content, loc }: SFCBlock): string | undefined;
export function withEdits(source: string, blocks: (SFCBlock | null)[]): string;
export function sourceOf({ source, template, script, scriptSetup, styles }: SFCDescriptor): string;
import type { SFCBlock } from './parse.js';
import type { SFCDescriptor } from './parse.js';
