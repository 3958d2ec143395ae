/**
 * A plugin for each app on the server: `app.use(templates, options)`.
 * @param {import('vue').App} app
 * @param {CompilerOptions} [settings] those that the page gives to `install`
 */
export function templates(app: import("vue").App, settings?: CompilerOptions): void;
export type CompilerOptions = import("./page/request.js").PageOptions;
