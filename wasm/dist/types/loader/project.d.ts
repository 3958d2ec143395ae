/** @param {AllOptions} options */
export function createProject(options: AllOptions): {
    base: string;
    importMap: {
        resolve(specifier: string, importer: string): string | undefined;
        isLibrary: (url: string) => boolean;
    };
    files: {
        find: (rounds: string[][]) => Promise<SourceFile | undefined>;
        require(rounds: string[][]): Promise<SourceFile>;
        forget: () => void;
        addressOf(url: string): string;
        dispose: () => void;
    };
    languages: import("./languages.js").Languages;
    nonce: string;
    tools: {
        isDev: Promise<boolean>;
        isReady: () => boolean;
        get(): Promise<{
            compileModule(source: SourceFile, language: string, read: import("./compiler.js").FileReader, isMapped?: boolean): Compiled;
            compileStyle(source: SourceFile, block: StyleBlock): string;
        }>;
    };
    needsUs: (url: string) => boolean;
    kindOf: (url: string, importer: string) => "library" | "asset" | "file";
    candidates: (url: string, isTyped: boolean) => string[][];
    readAhead: (source: SourceFile | undefined) => void;
    /** @param {import('./styles.js').Stylesheet} stylesheet */
    addStyle: (stylesheet: import("./styles.js").Stylesheet) => void;
    dispose(): void;
};
export type ProjectOptions = {
    /**
     * of `load`, `files` and `imports`; by default, the page's
     */
    base?: string | URL | undefined;
    /**
     * in addition to the page's import map
     */
    imports?: import("./import-map.js").Imports | undefined;
    languages?: import("./languages.js").Languages | undefined;
    /**
     * by default, that of the page's own scripts
     */
    nonce?: string | undefined;
};
export type AllOptions = ProjectOptions & import("./files.js").FileOptions & import("./compiler.js").CompilerOptions;
export type Project = ReturnType<typeof createProject>;
import type { SourceFile } from './errors.js';
