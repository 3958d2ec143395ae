export function inline(root: Sheet, sheets: Map<string, Sheet>): {
    head: string[];
    pieces: Piece[];
};
export function quote(address: string): string;
/**
 * of the one text
 */
export type Piece = {
    text: string;
    sheet: Sheet;
    /**
     * in the sheet's CSS
     */
    start: number;
    /**
     * that it is the text of
     */
    record?: StyleImport | undefined;
};
/**
 * under which a sheet applies
 */
export type Conditions = {
    /**
     * those of the imports that lead to it, outermost first
     */
    preludes: string[];
    /**
     * the blocks that they stand for
     */
    opening: string;
    closing: string;
    /**
     * by one more prelude
     */
    inner: Map<string, Conditions>;
    /**
     * what is in the text already under just these conditions
     */
    included: Set<string>;
};
import type { Sheet } from './sheets.js';
import type { StyleImport } from '../../core/unit.js';
