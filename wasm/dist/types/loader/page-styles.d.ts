/** The styles of one loader. */
export function createStyles(): {
    /**
     * To be awaited before `set`. Only a page with a nonce is likely to have such a policy.
     * @param {string} nonce
     */
    learnPolicy(nonce: string): Promise<void>;
    set(key: string, styles: string[], nonce: string, nextKey?: string): void;
    /** @param {string} key */
    remove(key: string): void;
    dispose(): void;
};
/**
 * What one module has in the page.
 */
export type Applied = {
    sheet?: HTMLStyleElement | CSSStyleSheet | undefined;
    /**
     * by their rules
     */
    imports: Map<string, Element>;
};
