/** @param {import('./page/embedding.js').Embedded} embedded runtime.wasm */
export function start(embedded: import("./page/embedding.js").Embedded): void;
export type VueWasm = import("./page/script.js").VueWasm;
