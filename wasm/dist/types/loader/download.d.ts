export function download(server: Server, url: string): Promise<(HostFile & {
    bytes: Uint8Array;
}) | undefined>;
export type Server = {
    fetch?: ((url: string, init: RequestInit) => Response | Promise<Response>) | undefined;
    integrityOf: (url: string) => string | undefined;
    isLasting: (url: string) => boolean;
    marks: import("./storage.js").Marks;
};
import type { HostFile } from '../graph/host.js';
