/**
 * @param {Project} project
 * @param {string} css
 * @param {SourceFile} source the file that holds it
 * @param {Scoper} [scope] for the files that it imports
 * @param {string[]} [importers] end a cycle of imports
 * @returns {Promise<Stylesheet>}
 */
export function resolveStylesheet(project: Project, css: string, source: SourceFile, scope?: Scoper, importers?: string[]): Promise<Stylesheet>;
/**
 * @param {Project} project
 * @param {SourceFile} file
 * @param {Scoper} [scope]
 * @param {string[]} [importers]
 * @param {string} [language] by default, that of its extension
 */
export function readStylesheet(project: Project, file: SourceFile, scope?: Scoper, importers?: string[], language?: string): Promise<Stylesheet>;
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
export type Link = {
    href: string;
    media: string;
};
export type Stylesheet = {
    css: string;
    links: Link[];
};
/**
 * Compiles CSS as a part of one component's block.
 */
export type Scoper = (source: SourceFile) => string;
import type { Project } from './project.js';
import type { SourceFile } from './errors.js';
