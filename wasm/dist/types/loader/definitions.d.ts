/**
 * @param {Project} project
 * @param {SourceFile} source
 * @param {string} [language]
 * @returns {Promise<Definition>}
 */
export function define(project: Project, source: SourceFile, language?: string): Promise<Definition>;
/** @type {(source: SourceFile, values: Namespace) => Definition} */
export const defineValues: (source: SourceFile, values: Namespace) => Definition;
import type { Project } from './project.js';
import type { SourceFile } from './errors.js';
import type { Definition } from './modules.js';
import type { Namespace } from './modules.js';
