export function replaying(replies: (number | string)[][], mirror: Mirror, host: Host): Host;
export type Host = NonNullable<import("../core/bridge.js").Request["host"]>;
import type { Mirror } from './mirror.js';
