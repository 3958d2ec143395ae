/** @import { Module } from './record.js' */
/**
 * Throws for a name that is missing or ambiguous. What depends on a library that has yet to run is
 * left open, and settled by another call.
 * @param {Module} module
 */
export function bindImports(module: Module): void;
import type { Module } from './record.js';
