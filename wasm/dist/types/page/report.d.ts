/**
 * @param {import('./request.js').TemplateError} error
 * @param {import('./request.js').PageOptions} options
 */
export function reportError(error: import("./request.js").TemplateError, { onError }: import("./request.js").PageOptions): void;
/**
 * @param {import('../bridge.js').CompilerError} diagnostic
 * @param {string} template
 * @param {import('./request.js').PageOptions} options
 * @param {boolean} isDev
 */
export function reportDiagnostic(diagnostic: import("../bridge.js").CompilerError, template: string, options: import("./request.js").PageOptions, isDev: boolean): void;
