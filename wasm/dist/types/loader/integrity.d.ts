export function integrityOf(importMap: ImportMap, url: string): string | undefined;
export function checkIntegrity(bytes: ArrayBuffer, integrity: string): Promise<void>;
import type { ImportMap } from './import-map.js';
