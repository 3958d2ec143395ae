export function isChosen(choice: Choice | undefined, path: string): boolean | undefined;
export function applyAlias(settings: Settings, specifier: string): string | undefined;
export function lookUp(table: Record<string, string> | undefined, specifier: string): string | undefined;
/** @import { UnitOptions } from '../core/unit.js' */
/**
 * @typedef {{ source: string, flags?: string }} Pattern a regular expression
 * @typedef {boolean | Pattern | Pattern[] | ((path: string) => unknown)} Choice of files
 *
 * @typedef {{ find: string | Pattern, replacement: string }} Alias
 *   A string matches a whole specifier, or its start before a "/". A replacement that starts with
 *   "/" or "./" leads from the root, and another is a package's name.
 *
 * @typedef {Partial<Record<'code' | 'types' | 'style', Record<string, string>>>} Answers
 *   Paths by specifier, or by a start of specifiers that ends in "/". 'style' serves Sass and its
 *   like too, and 'code' all else.
 *
 * @typedef {object} ProjectSettings Paths lead from `root`, and are not URL-encoded.
 * @property {string} [root] the URL of the project's folder, from the settings' own
 * @property {string} [base] `import.meta.env.BASE_URL`
 * @property {string} [mode]
 * @property {boolean} [dev]
 * @property {Record<string, unknown>} [env] more members of `import.meta.env`
 * @property {Alias[] | Record<string, string>} [alias]
 * @property {string[]} [extensions] that an import may leave out, each with its dot
 * @property {string[]} [assetExtensions] more kinds of file that are imported as an address
 * @property {string[]} [files] the paths of the project's files, and of the copies in `resolved`
 * @property {string[]} [public] the paths of the public files, from their folder
 * @property {string} [publicUrl] that folder; by default "public/"
 * @property {Record<string, Record<string, any>>} [preprocessors] by `lang`: `additionalData`,
 *   `loadPaths` and the language's own options
 * @property {Record<string, any>} [cssModules] Vite's `css.modules`
 * @property {Record<string, string>} [languages] by `lang`, the path of a module whose default
 *   export is a `Language`. It is imported when it is first needed.
 * @property {Choice} [customElement] the components that keep their styles; by default .ce.vue
 * @property {Record<string, string[]>} [assetTags] the attributes that hold addresses, by tag
 * @property {string[]} [customElements] tags that are not components
 * @property {Record<string, string>} [imports] the paths of libraries, ahead of any import map
 * @property {Record<string, Answers>} [resolved] where the copies of files from elsewhere are, by
 *   the path of the importer. Those under "" are for any importer, and come after the aliases.
 * @property {string} [vendored] the command that has prepared the packages: 'vendor' or 'site'
 * @property {string} [lasting] the path of a folder whose files never change under their names
 * @property {string[]} [units] the paths of files that fill the cache. The first is fetched at
 *   once, and each of the others when those before it lack a file.
 *
 * @typedef {ProjectSettings & Pick<UnitOptions, typeof UNIT_SETTINGS[number]>} Settings
 */
/** These go to the compiler as they are. */
export const UNIT_SETTINGS: readonly ["define", "autoImports", "autoImportsInTemplates", "components", "directives", "verbatimModuleSyntax", "useDefineForClassFields", "compilerOptions"];
/** @type {(settings: Settings, root: string, url: string) => boolean} */
export const isLasting: (settings: Settings, root: string, url: string) => boolean;
/**
 * a regular expression
 */
export type Pattern = {
    source: string;
    flags?: string;
};
/**
 * of files
 */
export type Choice = boolean | Pattern | Pattern[] | ((path: string) => unknown);
/**
 * A string matches a whole specifier, or its start before a "/". A replacement that starts with
 * "/" or "./" leads from the root, and another is a package's name.
 */
export type Alias = {
    find: string | Pattern;
    replacement: string;
};
/**
 * Paths by specifier, or by a start of specifiers that ends in "/". 'style' serves Sass and its
 * like too, and 'code' all else.
 */
export type Answers = Partial<Record<"code" | "types" | "style", Record<string, string>>>;
/**
 * Paths lead from `root`, and are not URL-encoded.
 */
export type ProjectSettings = {
    /**
     * the URL of the project's folder, from the settings' own
     */
    root?: string | undefined;
    /**
     * `import.meta.env.BASE_URL`
     */
    base?: string | undefined;
    mode?: string | undefined;
    dev?: boolean | undefined;
    /**
     * more members of `import.meta.env`
     */
    env?: Record<string, unknown> | undefined;
    alias?: Record<string, string> | Alias[] | undefined;
    /**
     * that an import may leave out, each with its dot
     */
    extensions?: string[] | undefined;
    /**
     * more kinds of file that are imported as an address
     */
    assetExtensions?: string[] | undefined;
    /**
     * the paths of the project's files, and of the copies in `resolved`
     */
    files?: string[] | undefined;
    /**
     * the paths of the public files, from their folder
     */
    public?: string[] | undefined;
    /**
     * that folder; by default "public/"
     */
    publicUrl?: string | undefined;
    /**
     * by `lang`: `additionalData`,
     * `loadPaths` and the language's own options
     */
    preprocessors?: Record<string, Record<string, any>> | undefined;
    /**
     * Vite's `css.modules`
     */
    cssModules?: Record<string, any> | undefined;
    /**
     * by `lang`, the path of a module whose default
     * export is a `Language`. It is imported when it is first needed.
     */
    languages?: Record<string, string> | undefined;
    /**
     * the components that keep their styles; by default .ce.vue
     */
    customElement?: Choice | undefined;
    /**
     * the attributes that hold addresses, by tag
     */
    assetTags?: Record<string, string[]> | undefined;
    /**
     * tags that are not components
     */
    customElements?: string[] | undefined;
    /**
     * the paths of libraries, ahead of any import map
     */
    imports?: Record<string, string> | undefined;
    /**
     * where the copies of files from elsewhere are, by
     * the path of the importer. Those under "" are for any importer, and come after the aliases.
     */
    resolved?: Record<string, Partial<Record<"code" | "types" | "style", Record<string, string>>>> | undefined;
    /**
     * the command that has prepared the packages: 'vendor' or 'site'
     */
    vendored?: string | undefined;
    /**
     * the path of a folder whose files never change under their names
     */
    lasting?: string | undefined;
    /**
     * the paths of files that fill the cache. The first is fetched at
     * once, and each of the others when those before it lack a file.
     */
    units?: string[] | undefined;
};
export type Settings = ProjectSettings & Pick<UnitOptions, (typeof UNIT_SETTINGS)[number]>;
import type { UnitOptions } from '../core/unit.js';
