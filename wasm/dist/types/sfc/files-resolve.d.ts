/**
 * @typedef {object} FileSystem
 * @property {(path: string) => boolean} fileExists
 * @property {(path: string) => string | undefined} readFile
 * @property {(path: string) => string} [realpath]
 *
 * @typedef {typeof import('typescript')} TypeScript
 * @typedef {import('typescript').ParsedCommandLine} Config
 * @typedef {{ config: Config, cache: import('typescript').ModuleResolutionCache }} Project
 */
/**
 * With forward slashes, and without needless `.` and `..`.
 * @param {string} path
 */
export function normalize(path: string): string;
/**
 * @param {string} importer
 * @param {string} specifier
 * @param {FileSystem} fs
 */
export function resolveRelative(importer: string, specifier: string, fs: FileSystem): string | undefined;
export function forgetProjects(): void;
/**
 * @param {string} importer
 * @param {string} specifier
 * @param {FileSystem} fs
 * @param {TypeScript} ts
 */
export function resolveWithTypeScript(importer: string, specifier: string, fs: FileSystem, ts: TypeScript): string | undefined;
export type FileSystem = {
    fileExists: (path: string) => boolean;
    readFile: (path: string) => string | undefined;
    realpath?: ((path: string) => string) | undefined;
};
export type TypeScript = typeof import("typescript");
export type Config = import("typescript").ParsedCommandLine;
export type Project = {
    config: Config;
    cache: import("typescript").ModuleResolutionCache;
};
