/** @param {string} json as `bindings_json` of src/component/tasks.h writes it */
export function readBindings(json: string): import("../core/options.js").BindingMetadata;
export function withBindings<File extends object>(file: File, json: string): File & {
    bindings: import("../core/options.js").BindingMetadata;
};
