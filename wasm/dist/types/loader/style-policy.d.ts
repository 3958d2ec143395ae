/** False where it cannot tell. */
export function forbidsStyleElements(): Promise<boolean>;
