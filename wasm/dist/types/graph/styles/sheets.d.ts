export function spanOf(sheet: Sheet, piece: {
    start: number;
    end: number;
    specifier?: string;
}): Span;
export function errorInSheet(thrown: unknown, sheet: Written, span?: Span): Error;
export function translate(context: StyleContext, written: Written, lang: string, text: string): Steps<string | undefined>;
export function locate(context: StyleContext, specifier: string, importer: [Written, Span]): Steps<string>;
export function readFile(context: StyleContext, url: string, importer: [Written, Span], lang?: string): Steps<Written>;
export function readSheets(context: StyleContext, written: Written): Steps<[Sheet, Map<string, Sheet>]>;
export function isWhole(address: string): boolean;
/**
 * A file, or a block of one, as its author wrote it.
 */
export type Written = {
    source: SourceFile;
    /**
     * of `content` in the source
     */
    start: number;
    content: string;
    lang: string;
    /**
     * the first, with the place of its import
     */
    importer?: [Written, Span] | undefined;
};
/**
 * `imports` are those of `css`. `targets` has the URL for each that is to be inlined.
 */
export type Sheet = Written & {
    css: string;
    imports: StyleImport[];
    targets: Map<StyleImport, string>;
};
import type { Span } from '../../core/diagnostic.js';
import type { StyleContext } from './index.js';
import type { Steps } from '../steps.js';
import type { SourceFile } from '../../core/diagnostic.js';
import type { StyleImport } from '../../core/unit.js';
