// Keeps what files were compiled to, together with all that it depended on.

/**
 * @typedef {object} Cache
 * @property {(job: import('./definitions.js').Job,
 *   define: (job: import('./definitions.js').Job) => Promise<import('./definitions.js').Definition>) =>
 *   Promise<import('./definitions.js').Definition>} recall
 */

export {}
