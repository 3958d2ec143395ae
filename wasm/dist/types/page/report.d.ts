export function reportError(error: TemplateError, options: PageOptions): void;
/**
 * @param {Iterable<CompilerError>} diagnostics
 * @param {string} template
 * @param {boolean} isDev
 * @returns {(options: PageOptions) => void} delivers the reports, and keeps no more than those
 */
export function prepareReports(diagnostics: Iterable<CompilerError>, template: string, isDev: boolean): (options: PageOptions) => void;
import type { TemplateError } from './request.js';
import type { PageOptions } from './request.js';
import type { CompilerError } from '../core/bridge.js';
