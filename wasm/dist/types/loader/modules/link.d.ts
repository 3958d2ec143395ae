/**
 * Throws at once, and then none of the modules that are new may be kept.
 * @param {Module} start
 * @returns {Promise<unknown>} `start` may be evaluated when this is fulfilled
 */
export function link(start: Module): Promise<unknown>;
import type { Module } from './record.js';
