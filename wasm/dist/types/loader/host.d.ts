/**
 * @param {Page} page
 * @param {import('./download.js').Server} server
 * @param {FileOptions['files']} files
 */
export function createPageHost(page: Page, server: import("./download.js").Server, files: FileOptions["files"]): {
    read: (url: string) => Promise<(import("../graph/host.js").HostFile & {
        bytes: Uint8Array;
    }) | {
        text: string;
        content: string;
    } | {
        text: string;
        content: Blob;
    } | undefined>;
    inMemory: Map<string, string | Blob>;
    list: (() => string[]) | undefined;
    map: (specifier: string, importer: string) => string | undefined;
    isLibrary: (url: string, importer: string) => boolean;
    isExact: (url: string) => boolean;
    /** @param {string} url */
    readBytes(url: string): Promise<Uint8Array<ArrayBufferLike> | undefined>;
    /** @param {string} url */
    preload(url: string): void;
    /** @param {string} url */
    addressOf(url: string): string;
    dispose: () => void;
};
export type FileOptions = {
    /**
     * by their paths from `base`. Other files under
     * `base` are then missing, unless `fetch` is given too.
     */
    files?: Record<string, string | Blob> | undefined;
    /**
     * in place of the page's own
     */
    fetch?: import("./download.js").Server["fetch"];
};
export type Page = {
    base: string;
    nonce: string;
    importMap: import("./import-map.js").ImportMap;
    hasLanguage: (extension: string) => boolean;
};
export type PageHost = ReturnType<typeof createPageHost>;
