export function reportError(error: TemplateError, options: PageOptions): void;
/**
 * @param {Iterable<Fault>} diagnostics
 * @param {string} template
 * @param {boolean} isDev
 * @returns {(options: PageOptions) => void} delivers the reports, and keeps no more than those
 */
export function prepareReports(diagnostics: Iterable<Fault>, template: string, isDev: boolean): (options: PageOptions) => void;
export type Fault = Report & {
    cause?: unknown;
};
import type { TemplateError } from './request.js';
import type { PageOptions } from './request.js';
import type { Report } from '../core/diagnostic.js';
