/**
 * @param {Instance[]} running each after its imports
 * @param {Made[]} entries
 * @returns {Step[] | undefined} in the same order; nothing if a change reaches the page itself
 */
export function planUpdate(running: Instance[], entries: Made[]): Step[] | undefined;
/**
 * One module that must run again.
 */
export type Step = {
    instance: Instance;
    /**
     * false for a component that needs only its new template
     */
    isRestarted: boolean;
    /**
     * of those that accept it
     */
    listeners: Listener[];
};
import type { Instance } from './instances.js';
import type { Made } from './entries.js';
import type { Listener } from './instances.js';
