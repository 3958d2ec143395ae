export function evaluate(start: Module): Promise<Namespace>;
import type { Module } from './record.js';
import type { Namespace } from './record.js';
