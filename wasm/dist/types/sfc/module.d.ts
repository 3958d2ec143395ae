/**
 * Loads the module. Without a source it finds sfc.wasm itself, unless one is loaded already.
 * @param {import('../core/load.js').ModuleSource} [source]
 * @returns {Promise<void>}
 */
export function init(source?: import("../core/load.js").ModuleSource): Promise<void>;
export function currentCompiler(): import("../core/bridge.js").Compiler;
export function run(task: number, source: string, request: Omit<Request, "task">): Reply;
export function shortId(id: string): string;
import type { Request } from '../core/bridge.js';
import type { Reply } from '../core/bridge.js';
