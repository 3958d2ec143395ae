export function globToRegExp(pattern: string, flags?: string): RegExp;
export function escapeGlob(text: string): string;
