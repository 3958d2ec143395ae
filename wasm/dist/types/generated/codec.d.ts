export function decode(mappings: any): number[][][];
export function encode(decoded: any): string;
