/**
 * What an import is for, which decides the endings that it may leave out.
 */
export type Purpose = "code" | "types" | "template" | "asset" | "style" | "sass" | "less" | "stylus";
export type HostFile = {
    /**
     * as it is stored
     */
    text: string;
    /**
     * where it was found, after a redirect
     */
    url?: string | undefined;
    /**
     * it has an `integrity`, so nothing from a cache stands in for it
     */
    isVerified?: boolean | undefined;
};
export type Host = {
    /**
     * nothing for a missing file
     */
    read: (url: string) => Awaitable<HostFile | undefined>;
    /**
     * for `?inline`
     */
    readBytes?: ((url: string) => Awaitable<Uint8Array | undefined>) | undefined;
    /**
     * of a host that knows at once
     */
    exists?: ((url: string) => boolean) | undefined;
    /**
     * no other file may be taken for this one
     */
    isExact?: ((url: string) => boolean) | undefined;
    /**
     * the URLs of the project's files; by default those
     * of the setting `files`
     */
    list?: (() => string[]) | undefined;
    /**
     * what a page is given for a picture or the like
     */
    addressOf?: ((url: string) => string) | undefined;
    /**
     * An import map. It gives nothing for a bare name that it lacks, and throws for a blocked one.
     */
    map?: ((specifier: string, importer: string) => string | undefined) | undefined;
    /**
     * The URLs that a bare name may stand for, with or without an ending. For types it is also asked
     * about a folder's URL. See packages.js.
     */
    locate?: ((name: string, importer: string, purpose: Purpose) => string[]) | undefined;
    /**
     * Such a module is somebody else's to load, and the graph ends there.
     */
    isLibrary?: ((url: string, importer: string) => boolean) | undefined;
    /**
     * hears of each library as soon as it is known
     */
    preload?: ((url: string) => void) | undefined;
    /**
     * such as the flags of tsconfig.json
     */
    optionsFor?: ((url: string) => Partial<UnitOptions>) | undefined;
    cache?: import("./cache.js").Cache | undefined;
};
export type Translation = {
    /**
     * CSS for a style, HTML for a template, and otherwise a JavaScript module
     */
    code: string;
    /**
     * Its sources are URLs.
     */
    map?: {
        sources: string[];
        mappings: string;
        sourcesContent?: string[];
    } | undefined;
    /**
     * the URLs of files that it read other than through its context
     */
    reads?: string[] | undefined;
};
/**
 * `text` is the file at `url`, or a block of it. To give an error its place, throw what `errorIn`
 * makes of `{ url, text }`, or of another file.
 */
export type Language = (text: string, url: string, context: LanguageContext) => Awaitable<string | Translation>;
/**
 * All that is asked through it counts as read by the file.
 */
export type LanguageContext = {
    lang: string;
    settings: Settings;
    /**
     * the URL of the project's folder
     */
    root: string;
    /**
     *  The URL of a file that exists. For a style a bare name is an alias, a neighbour or a package,
     *  in that order; 'sass' also knows partials. By default the purpose is 'style'.
     */
    resolve: (specifier: string, importer: string, purpose?: Purpose) => Awaitable<string | undefined>;
    /**
     * by the settings or an import map
     */
    isAliased: (specifier: string) => boolean;
    read: (url: string) => Awaitable<string | undefined>;
    /**
     * nothing if the files are not known
     */
    list: () => string[] | undefined;
};
import type { Awaitable } from './steps.js';
import type { UnitOptions } from '../core/unit.js';
import type { Settings } from './settings.js';
