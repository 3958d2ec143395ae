/**
 * For calls with no cache, or with one that another template has filled.
 * @param {RenderFunction} generated
 * @returns {RenderFunction}
 */
export function withOwnCache(generated: RenderFunction): RenderFunction;
/**
 * `_ctx.name` means what `with (_ctx)` does only when Vue renders a component. Any other object may
 * lack a name that the page has, so a call by hand gets the code of the full build.
 * @param {RenderFunction} prefixed
 * @param {() => RenderFunction} compileScoped gives the same template under `with`
 * @returns {RenderFunction}
 */
export function forAnyContext(prefixed: RenderFunction, compileScoped: () => RenderFunction): RenderFunction;
export type RenderFunction = (this: any, ...parameters: any[]) => any;
