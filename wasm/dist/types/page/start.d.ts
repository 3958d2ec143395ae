export function embeddedCompiler(embedded: import("./embedding.js").Embedded): import("../core/bridge.js").Compiler;
export function fetchedCompiler(source: Parameters<typeof loadModule>[0]): Promise<import("../core/bridge.js").Compiler>;
import { loadModule } from '../core/load.js';
