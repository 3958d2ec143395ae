export function resolveExport(start: Module, wanted: string): Resolution;
export function getterOf(module: Module, name: string, resolution?: Resolution): Getter | undefined;
export function namespaceOf(module: Module): Namespace;
export function adopt(module: Module, native: Namespace): void;
/**
 * Who has each name among all that `export *` leads to, and who there cannot yet tell.
 */
export type StarIndex = {
    providers: Map<string, Module[]>;
    unknown: Module[];
};
/**
 * A name is good if it has one getter. A library that has yet to run may add another.
 */
export type Resolution = {
    getters: Getter[];
    isFinal: boolean;
};
import type { Module } from './record.js';
import type { Getter } from './record.js';
import type { Namespace } from './record.js';
