/**
 * @param {Runner} runner
 * @param {() => boolean} hasFailed whether a missing file may be why
 * @param {(urls: string[]) => Promise<unknown>} onChange
 * @returns {() => void} stops it
 */
export function startPolling(runner: Runner, hasFailed: () => boolean, onChange: (urls: string[]) => Promise<unknown>): () => void;
export type Watched = {
    /**
     * that the page has, unless the file is missing
     */
    text?: string | undefined;
    /**
     * such as the site's page, in place of a missing file
     */
    served?: string | undefined;
    /**
     * the latest are asked for in every round
     */
    changedAt: number;
    /**
     * the number of the round
     */
    askedAt: number;
    /**
     * when the server's "not modified" no longer counts
     */
    trustedUntil: number;
};
import type { Runner } from '../runner.js';
