/**
 * An `isCustomElement` is known by its answers, not by its source or identity: two closures may
 * share their source, and `customElements.get` changes its mind when an element is defined.
 * @template Result
 * @returns {(template: string, settings: string, isCustomElement: TagTest,
 *   compile: (isCustomElement: TagTest) => Result) => Result}
 */
export function createCache<Result>(): (template: string, settings: string, isCustomElement: TagTest, compile: (isCustomElement: TagTest) => Result) => Result;
export type TagTest = (tag: string) => unknown;
