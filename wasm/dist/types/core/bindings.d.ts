/** @param {string} json as `bindings_json` of src/component/tasks.h writes it */
export function readBindings(json: string): import("./options.js").BindingMetadata;
/** @type {Map<import('./options.js').BindingType, number>} */
export const BINDINGS: Map<import("./options.js").BindingType, number>;
