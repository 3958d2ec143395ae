/**
 * @param {Project} project
 * @param {Piece[]} pieces
 * @param {SourceFile} source
 * @param {Cutter} cut for the files that it imports
 * @param {string[]} [importers] end a cycle of imports
 * @returns {Promise<Stylesheet>}
 */
export function joinPieces(project: Project, pieces: Piece[], source: SourceFile, cut: Cutter, importers?: string[]): Promise<Stylesheet>;
/**
 * @param {Project} project
 * @param {SourceFile} file
 * @param {Cutter} cut
 * @param {string[]} [importers]
 * @param {string} [language] by default, that of its extension
 */
export function readStylesheet(project: Project, file: SourceFile, cut: Cutter, importers?: string[], language?: string): Promise<Stylesheet>;
/** The page's part of one loader's styles. Constructed sheets need nothing from a policy. */
export function createStyles(): {
    add(stylesheet: Stylesheet, nonce: string): void;
    dispose(): void;
};
/**
 * In CSS a bare name is a relative one, unless the import map knows it.
 * @type {(project: Project, address: string, source: SourceFile) => string}
 */
export const resolveAddress: (project: Project, address: string, source: SourceFile) => string;
/**
 * As src/link/stylesheet.h describes it.
 */
export type Piece = string | {
    url?: string;
    import?: string;
    media?: string;
};
export type Link = {
    href: string;
    media: string;
};
export type Stylesheet = {
    css: string;
    links: Link[];
};
export type Cutter = (source: SourceFile) => Piece[];
import type { Project } from './project.js';
import type { SourceFile } from './errors.js';
