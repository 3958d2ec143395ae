/** @param {ProjectOptions} options */
export function openProject(options: ProjectOptions): Promise<{
    graph: import("../graph/graph.js").Graph;
    host: {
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
        readBytes(url: string): Promise<Uint8Array<ArrayBufferLike> | undefined>;
        preload(url: string): void;
        addressOf(url: string): string;
        dispose: () => void;
    };
    server: import("./download.js").Server;
    nonce: string;
    isDev: Promise<boolean>;
    hot: Promise<boolean | typeof import("./hot/index.js")>;
    env: Promise<object>;
}>;
export function baseOf(options: ProjectOptions): string;
export type OwnOptions = {
    /**
     * of `load`, `files` and `imports`; by default, the page's
     */
    base?: string | URL | undefined;
    /**
     * ahead of the page's import map
     */
    imports?: import("./import-map.js").Imports | undefined;
    /**
     * or the URL of their JSON
     */
    settings?: string | URL | Settings | undefined;
    languages?: Record<string, import("../graph/host.js").Language> | undefined;
    /**
     * more members of `import.meta.env`
     */
    env?: Record<string, unknown> | undefined;
    /**
     * by default, whether the page defines it
     */
    isCustomElement?: ((tag: string) => unknown) | undefined;
    /**
     * by default, files that end in .ce.vue
     */
    customElement?: Settings["customElement"];
    /**
     * by default, whether Vue is its development build
     */
    dev?: boolean | undefined;
    /**
     * by default, with `dev` on a local address
     */
    hot?: import("./chunks.js").HotOption | undefined;
    /**
     * whether to keep compiled files in the browser's storage
     */
    cache?: boolean | undefined;
    /**
     * by default, that of the page's own scripts
     */
    nonce?: string | undefined;
};
export type ProjectOptions = OwnOptions & import("./host.js").FileOptions;
import type { Settings } from '../graph/settings.js';
