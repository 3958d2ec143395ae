export function decodeEntityInDocument(reference: string): string;
