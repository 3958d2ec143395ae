export function originalOffset(text: string, mappings: string, line: number, column: number): number;
