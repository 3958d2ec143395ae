/**
 * Loads the module. Without a source it finds sfc.wasm itself, unless one is loaded already.
 * @param {import('../core/load.js').ModuleSource} [source]
 * @returns {Promise<void>}
 */
export function init(source?: import("../core/load.js").ModuleSource): Promise<void>;
/**
 * Adds a `Setting` of src/component/settings.h. `true` turns one on; `false` or none leaves it out.
 * @param {Request} request
 * @param {number} setting
 * @param {string | boolean | null} [value]
 */
export function set(request: Request, setting: number, value?: string | boolean | null): void;
export function run(task: number, source: string, request: Request): Reply;
export function shortId(id: string): string;
import type { Request } from '../core/bridge.js';
import type { Reply } from '../core/bridge.js';
