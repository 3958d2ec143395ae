export function projectsAround(folders: Folders, file: string): Project[];
export function projectOf(projects: Project[], file: string): Project | undefined;
export function placesByConfig(project: Project, specifier: string): {
    aliased: string[];
    based: string[];
};
export function parseLoosely(text: string): any;
export function flagsOf({ options }: Project): {
    verbatimModuleSyntax: boolean;
    useDefineForClassFields: boolean;
};
/**
 * With what it extends. Its paths have become URLs.
 */
export type Config = {
    options: Record<string, any>;
    baseUrl?: string | undefined;
    /**
     * of the file that has `paths`
     */
    pathsFolder?: string | undefined;
    /**
     * for unescaped URLs
     */
    include?: RegExp[] | undefined;
    exclude?: RegExp[] | undefined;
    files?: RegExp[] | undefined;
};
export type Project = Config & {
    folder: string;
};
import type { Folders } from './packages.js';
