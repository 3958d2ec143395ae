export function findImports(compiler: Compiler, css: string): StyleImport[];
export function compileSheet(compiler: Compiler, css: string, request: StyleRequest): Reply;
export type ModuleRequest = {
    /**
     * the text that default names are made from
     */
    original: string;
    /**
     * by default
     */
    isGlobal: boolean;
    exportsGlobals?: boolean | undefined;
    /**
     * see `ModuleOptions` in src/css/css.h
     */
    known: string[];
};
export type StyleRequest = {
    /**
     * of the component that the sheet belongs to
     */
    id?: string | undefined;
    isScoped?: boolean | undefined;
    isDev?: boolean | undefined;
    isUntrimmed?: boolean | undefined;
    isMapped?: boolean | undefined;
    module?: ModuleRequest | undefined;
};
import type { Compiler } from '../../core/bridge.js';
import type { StyleImport } from '../../core/unit.js';
import type { Reply } from '../../core/bridge.js';
