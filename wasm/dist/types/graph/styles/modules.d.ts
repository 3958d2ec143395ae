/**
 * @param {(module: ModuleRequest) => Reply} compile the sheet. It throws for an error.
 * @param {{ css: string, path: string, filename: string }} file `path` leads from the project.
 * @param {CSSModulesOptions} options
 * @param {Map<string, Classes>} composed those of the modules that it names, by specifier
 * @returns {{ reply: Reply, classes: Classes, exports: Classes }} The first has the names as they
 *   are written, and the second as `localsConvention` spells them.
 */
export function compileModule(compile: (module: ModuleRequest) => Reply, { css, path, filename }: {
    css: string;
    path: string;
    filename: string;
}, options: CSSModulesOptions, composed: Map<string, Classes>): {
    reply: Reply;
    classes: Classes;
    exports: Classes;
};
/**
 * what each name of a module stands for
 */
export type Classes = Record<string, string>;
export type CSSModulesOptions = {
    scopeBehaviour?: "global" | "local" | undefined;
    globalModulePaths?: (RegExp | {
        source: string;
        flags?: string;
    })[] | undefined;
    generateScopedName?: string | ((name: string, filename: string, css: string) => string) | undefined;
    hashPrefix?: string | undefined;
    exportGlobals?: boolean | undefined;
    localsConvention?: "camelCase" | "camelCaseOnly" | "dashes" | "dashesOnly" | ((name: string, classes: string, filename: string) => string) | undefined;
};
import type { ModuleRequest } from './compiler.js';
import type { Reply } from '../../core/bridge.js';
