/**
 * All are fetched at once and run in order. As with other scripts, one that fails stops no other.
 * @param {() => FullLoader} getLoader
 */
export function runTags(getLoader: () => FullLoader): Promise<void>;
export type FullLoader = ReturnType<typeof import("./loader.js").createFullLoader>;
