export function positionAt(text: string, offset: number): Position;
export function placeIn(source: SourceFile, span?: Span): Pick<Diagnostic, "file" | "loc" | "frame">;
export function inFile(report: Report, source: SourceFile): Diagnostic;
export function toError(diagnostic: Diagnostic, cause?: unknown): DiagnosticError;
export function errorIn(thrown: unknown, source: SourceFile, span?: Span): DiagnosticError;
export function errorOfImport(thrown: unknown, importer: SourceFile, span?: Span): DiagnosticError;
/** @type {(text: string, line: number, column: number) => number} */
export const offsetAt: (text: string, line: number, column: number) => number;
/** @type {(diagnostic: Diagnostic) => CompilerError} */
export const toCompilerError: (diagnostic: Diagnostic) => CompilerError;
/**
 * The reverse of `toError`. Anything else that was thrown gives only a reason.
 * @type {(thrown: any) => Diagnostic}
 */
export const toDiagnostic: (thrown: any) => Diagnostic;
/**
 * `url` may also be a path.
 */
export type SourceFile = {
    url: string;
    text: string;
};
/**
 * in UTF-16 units
 */
export type Span = [start: number, end: number];
/**
 * Lines and columns count from 1.
 */
export type Position = {
    offset: number;
    line: number;
    column: number;
};
export type SourceLocation = {
    start: Position;
    end: Position;
    source: string;
};
export type Place = {
    file: string;
    line?: number;
    column?: number;
};
export type Diagnostic = {
    /**
     * what is wrong, without the place
     */
    reason: string;
    isWarning?: boolean | undefined;
    /**
     * of an error of the compiler
     */
    code?: number | undefined;
    /**
     * absent if the fault is in what the caller gave
     */
    file?: string | undefined;
    loc?: SourceLocation | undefined;
    /**
     * the lines around `loc`
     */
    frame?: string | undefined;
    /**
     * the imports that lead to `file`, nearest first
     */
    importers?: Place[] | undefined;
};
/**
 * As a module gives it: with no `file`, and a `source` only if that is not the request's text.
 */
export type Report = Diagnostic & {
    source?: SourceFile;
};
/**
 * Its `message` tells all of that.
 */
export type DiagnosticError = Error & Diagnostic & {
    filename?: string;
    line?: number;
    column?: number;
    frame: string;
    importers: Place[];
};
/**
 * The same in the official compiler's form, whose `message` is only the reason. A user's
 * transform may make one too.
 */
export type CompilerError = SyntaxError & Partial<Diagnostic>;
