export function nameByPattern(pattern: string, local: string, path: string, hashPrefix?: string): string;
