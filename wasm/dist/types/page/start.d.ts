/** @param {Parameters<typeof startModule>[0]} source */
export function fetchedCompiler(source: Parameters<typeof startModule>[0]): Promise<import("../core/bridge.js").Compiler>;
export function embeddedCompiler(embedded: import("./embedding.js").Embedded): import("../core/bridge.js").Compiler;
import { startModule } from '../core/start.js';
