/**
 * @param {import('../core/diagnostic.js').SourceFile} source
 * @returns {import('./definitions.js').Definition}
 */
export function defineJson(source: import("../core/diagnostic.js").SourceFile): import("./definitions.js").Definition;
