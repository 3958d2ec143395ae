export function resolveAsset(scope: Scope, specifier: string, importer: string): string;
export function resolve(scope: Scope, question: Question, read?: Reader): Steps<Target | undefined>;
export function locate(scope: Scope, specifier: string, importer: string): string | undefined;
export function describeUnmapped(scope: Scope, names: string[]): string;
export function describeMiss(scope: Scope, question: Question): string;
/**
 * `isTyped` says that the importer is TypeScript.
 */
export type Question = {
    specifier: string;
    importer: string;
    purpose: Purpose;
    isTyped?: boolean;
};
export type Target = {
    /**
     * Only a file has been read.
     */
    kind: "file" | "asset" | "library";
    /**
     * after any redirect, with the import's query
     */
    url: string;
    /**
     * of a file: the URL that was read
     */
    location?: string | undefined;
};
export type Reader = (url: string) => Awaitable<HostFile | undefined>;
export type Scope = {
    host: Host;
    settings: Settings;
    root: string;
    hasLanguage?: ((extension: string) => boolean) | undefined;
    /**
     * the paths of the setting `files`
     */
    listed?: Set<string> | undefined;
    /**
     * those of the setting `public`
     */
    published?: Set<string> | undefined;
};
import type { Steps } from './steps.js';
import type { Purpose } from './host.js';
import type { HostFile } from './host.js';
import type { Awaitable } from './steps.js';
import type { Host } from './host.js';
import type { Settings } from './settings.js';
