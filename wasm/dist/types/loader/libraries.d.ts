export function preload(url: string, nonce: string, integrity?: string): Promise<boolean>;
export function importLibrary(url: string): Promise<Namespace>;
export function preloadOrThrow(url: string, nonce: string, integrity?: string): Promise<void>;
/** @type {Map<string, Namespace>} */
export const ranLibraries: Map<string, Namespace>;
import type { Namespace } from './modules/record.js';
