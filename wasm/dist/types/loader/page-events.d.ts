/** Call it before any tag runs. */
export function watchPageEvents(): {
    /** Sets listeners aside, until the function that it gives is called. */
    divert(): () => void;
    /** Calls those that have been set aside, each once, and no sooner than the page's own. */
    replay(): Promise<void>;
};
