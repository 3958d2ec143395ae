/**
 * @param {string} root
 * @param {Marks} marks gets those of the last visit
 * @param {{ isStored: boolean, shipped: string[] }} sources
 *   whether to use the browser's storage, and the URLs of the setting `units`
 */
export function openCache(root: string, marks: Marks, { isStored, shipped }: {
    isStored: boolean;
    shipped: string[];
}): {
    cache: Cache | undefined;
    save: () => void;
    lacks: (url?: string) => Promise<boolean>;
};
/**
 * What a visit has learnt, for the next.
 */
export type Marks = {
    /**
     * the server sends them
     */
    hasEtags?: boolean | undefined;
    /**
     * the app needs the compiler as it runs
     */
    compilesTemplates?: boolean | undefined;
};
import { Cache } from '../graph/cache.js';
