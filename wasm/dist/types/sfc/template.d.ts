/**
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
export function compileTemplate(options: SFCTemplateCompileOptions): SFCTemplateCompileResults;
export type SFCTemplateCompileOptions = import("./template-request.js").TemplateSettings & {
    source: string;
    filename: string;
    id: string;
    ast?: {
        source?: string;
    };
    scoped?: boolean;
    ssrCssVars?: string[];
    inMap?: RawSourceMap;
} & import("./preprocess.js").PreprocessOptions;
export type SFCTemplateCompileResults = {
    code: string;
    preamble?: string;
    source: string;
    tips: string[];
    multiRoot?: boolean;
    errors: (string | FileError | Error)[];
    map?: RawSourceMap;
    readonly ast?: RootNode;
};
import type { RawSourceMap } from './maps.js';
import type { FileError } from './errors.js';
import type { RootNode } from '../core/tree.js';
