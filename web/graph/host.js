// What a graph asks of the place where it runs, and what it offers to a language.

/** @import { UnitOptions } from '../core/unit.js' */
/** @import { Settings } from './settings.js' */
/** @import { Awaitable } from './steps.js' */

/**
 * What an import is for, which decides the endings that it may leave out.
 * @typedef {'code' | 'types' | 'template' | 'asset' | 'style' | 'sass' | 'less' | 'stylus'} Purpose
 */

/**
 * @typedef {object} HostFile
 * @property {string} text as it is stored
 * @property {string} [url] where it was found, after a redirect
 * @property {boolean} [isVerified] it has an `integrity`, so nothing from a cache stands in for it
 *
 * @typedef {object} Host
 * @property {(url: string) => Awaitable<HostFile | undefined>} read nothing for a missing file
 * @property {(url: string) => Awaitable<Uint8Array | undefined>} [readBytes] for `?inline`
 * @property {(url: string) => boolean} [exists] of a host that knows at once
 * @property {(url: string) => boolean} [isExact] no other file may be taken for this one
 * @property {() => string[]} [list] the URLs of the project's files; by default those
 *   of the setting `files`
 * @property {(url: string) => string} [addressOf] what a page is given for a picture or the like
 * @property {(specifier: string, importer: string) => string | undefined} [map]
 *   An import map. It gives nothing for a bare name that it lacks, and throws for a blocked one.
 * @property {(name: string, importer: string, purpose: Purpose) => string[]} [locate]
 *   The URLs that a bare name may stand for, with or without an ending. For types it is also asked
 *   about a folder's URL. See packages.js.
 * @property {(url: string, importer: string) => boolean} [isLibrary]
 *   Such a module is somebody else's to load, and the graph ends there.
 * @property {(url: string) => void} [preload] hears of each library as soon as it is known
 * @property {(url: string) => Partial<UnitOptions>} [optionsFor] such as the flags of tsconfig.json
 * @property {import('./cache.js').Cache} [cache]
 */

/**
 * @typedef {object} Translation
 * @property {string} code CSS for a style, HTML for a template, and otherwise a JavaScript module
 * @property {{ sources: string[], mappings: string, sourcesContent?: string[] }} [map]
 *   Its sources are URLs.
 * @property {string[]} [reads] the URLs of files that it read other than through its context
 *
 * @typedef {(text: string, url: string, context: LanguageContext) =>
 *   Awaitable<string | Translation>} Language
 *   `text` is the file at `url`, or a block of it. To give an error its place, throw what `errorIn`
 *   makes of `{ url, text }`, or of another file.
 *
 * @typedef {object} LanguageContext All that is asked through it counts as read by the file.
 * @property {string} lang
 * @property {Settings} settings
 * @property {string} root the URL of the project's folder
 * @property {(specifier: string, importer: string, purpose?: Purpose) =>
 *   Awaitable<string | undefined>} resolve
 *   The URL of a file that exists. For a style a bare name is an alias, a neighbour or a package,
 *   in that order; 'sass' also knows partials. By default the purpose is 'style'.
 * @property {(specifier: string) => boolean} isAliased by the settings or an import map
 * @property {(url: string) => Awaitable<string | undefined>} read
 * @property {() => string[] | undefined} list nothing if the files are not known
 */

export {}
