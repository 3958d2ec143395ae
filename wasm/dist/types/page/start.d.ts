export function embeddedCompiler(embedded: import("./embedding.js").Embedded): import("../bridge.js").Compiler;
export function fetchedCompiler(source: Parameters<typeof loadModule>[0]): Promise<import("../bridge.js").Compiler>;
import { loadModule } from '../load.js';
