/** @type {import('./page/register.js').CompileToFunction} what Vue's full build exports as this */
export const compile: import("./page/register.js").CompileToFunction;
