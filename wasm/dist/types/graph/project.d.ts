export function createProject(options: GraphOptions): Project;
export type GraphOptions = {
    host: Host;
    /**
     * the URL of the project's folder, which ends in "/"
     */
    root: string;
    /**
     * is called only when something has to be compiled
     */
    compiler: () => Awaitable<Compiler>;
    settings?: Settings | undefined;
    /**
     * for every file: `dev`, `hot` and so on
     */
    unit?: Awaitable<Partial<UnitOptions>> | undefined;
    /**
     * ahead of those of the settings
     */
    languages?: Record<string, Language> | undefined;
    /**
     * besides those of the settings
     */
    isCustomElement?: ((tag: string) => unknown) | undefined;
    /**
     * in place of that of the settings
     */
    customElement?: Settings["customElement"];
    /**
     * The loader is to run the units. So they are linkable, and a computed
     * import is resolved as it runs, and not from the list of files.
     */
    isPage?: boolean | undefined;
    /**
     * hears of every answer
     */
    onResolve?: ((question: Question, target: Target) => void) | undefined;
    /**
     * hears of each file before it is compiled
     */
    onOpen?: ((source: SourceFile) => void) | undefined;
    onWarn?: ((warning: Diagnostic) => void) | undefined;
};
export type Shared = {
    options: GraphOptions;
    /**
     * asks the host once, until `forget`
     */
    read: Reader;
    forget: (url: string) => void;
    list: () => string[] | undefined;
    hasLanguage: (name: string) => boolean;
    addressOf: (url: string) => string;
    unitOptions: Promise<Partial<UnitOptions>>;
};
export type Project = Scope & Shared;
import type { Host } from './host.js';
import type { Compiler } from '../core/bridge.js';
import type { Awaitable } from './steps.js';
import type { Settings } from './settings.js';
import type { UnitOptions } from '../core/unit.js';
import type { Language } from './host.js';
import type { Question } from './resolver.js';
import type { Target } from './resolver.js';
import type { SourceFile } from '../core/diagnostic.js';
import type { Diagnostic } from '../core/diagnostic.js';
import type { Reader } from './resolver.js';
import type { Scope } from './resolver.js';
