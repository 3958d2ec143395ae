/**
 * @param {string} path
 * @param {boolean} isTyped whether the importer is TypeScript
 * @param {string[]} [extensions] the project's own choice
 * @returns {Rounds}
 */
export function scriptCandidates(path: string, isTyped: boolean, extensions?: string[]): Rounds;
/**
 * @param {string} path
 * @param {boolean} isLibrary of which a page has only the declarations
 * @param {boolean} isNear whether looking for a file costs next to nothing
 * @returns {Rounds}
 */
export function typeCandidates(path: string, isLibrary: boolean, isNear: boolean): Rounds;
/**
 * @param {string} path
 * @param {string} purpose
 * @param {boolean} isWhole whether the path ends in a known extension
 * @returns {Rounds}
 */
export function styleCandidates(path: string, purpose: string, isWhole: boolean): Rounds;
export function isForStyle(purpose: string): boolean;
export type Rounds = string[][];
