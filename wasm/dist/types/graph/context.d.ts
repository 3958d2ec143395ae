export function createContext(project: Project, reads: Reads): Context;
/** @import { Project } from './project.js' */
/** @import { LanguageContext, Purpose, Translation } from './host.js' */
/** @import { Reader } from './resolver.js' */
/** @import { Awaitable, Steps } from './steps.js' */
/**
 * @typedef {Map<string, string | undefined>} Reads each file's text by its URL, if there is one
 *
 * @typedef {object} OwnQuestions
 * @property {(specifier: string, importer: string) => string} addressOf what a `url()` becomes
 * @property {(specifier: string, importer: string) => string | undefined} locate
 * @property {(tag: string) => boolean} isCustomElement
 * @property {(url: string) => boolean | undefined} isElementFile nothing leaves it to its name
 *
 * @typedef {Pick<LanguageContext, 'read' | 'resolve' | 'list' | 'isAliased'> & OwnQuestions}
 *   Questions
 * @typedef {[question: keyof Questions, details: string[], answer: unknown]} Fact
 *
 * @typedef {object} Notes
 * @property {Map<string, Fact>} facts
 * @property {boolean} isRepeatable false once a language has run that the settings do not name
 *
 * @typedef {Pick<LanguageContext, 'settings' | 'root'> & Questions & { notes: Notes, translate:
 *   (lang: string, text: string, url: string) => Awaitable<Translation | undefined> }} Context
 *   `translate` gives nothing if there is no such language.
 */
/** @type {(project: Project, reads: Reads) => Reader} */
export const readerInto: (project: Project, reads: Reads) => Reader;
/**
 * each file's text by its URL, if there is one
 */
export type Reads = Map<string, string | undefined>;
export type OwnQuestions = {
    /**
     * what a `url()` becomes
     */
    addressOf: (specifier: string, importer: string) => string;
    locate: (specifier: string, importer: string) => string | undefined;
    isCustomElement: (tag: string) => boolean;
    /**
     * nothing leaves it to its name
     */
    isElementFile: (url: string) => boolean | undefined;
};
export type Questions = Pick<LanguageContext, "read" | "resolve" | "list" | "isAliased"> & OwnQuestions;
export type Fact = [question: keyof Questions, details: string[], answer: unknown];
export type Notes = {
    facts: Map<string, Fact>;
    /**
     * false once a language has run that the settings do not name
     */
    isRepeatable: boolean;
};
/**
 * `translate` gives nothing if there is no such language.
 */
export type Context = Pick<LanguageContext, "settings" | "root"> & Questions & {
    notes: Notes;
    translate: (lang: string, text: string, url: string) => Awaitable<Translation | undefined>;
};
import type { Project } from './project.js';
import type { Reader } from './resolver.js';
import type { LanguageContext } from './host.js';
import type { Translation } from './host.js';
import type { Awaitable } from './steps.js';
