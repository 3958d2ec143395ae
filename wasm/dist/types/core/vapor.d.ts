export function needsVapor(imported: string[]): boolean;
export const NO_VAPOR: string;
