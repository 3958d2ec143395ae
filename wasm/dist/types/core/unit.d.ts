export function moduleRequest(options: UnitOptions): Request;
export function askForUnit(request: Request, options: UnitOptions): Lookups;
export function readBlocks(json: string, text: string): Pick<Unit, "styles" | "customBlocks">;
export function compileUnit(compiler: Compiler, text: string, options: UnitOptions): Unit;
/**
 * Its spans count in the text without a BOM and carriage returns, as `normalize` gives it.
 */
export type Unit = {
    /**
     *   Unless it is done, only `diagnostics`, `reads` and `needs` hold.
     */
    status: "done" | "failed" | "incomplete";
    /**
     * an ES module, or a script of src/module/linkable.h. A sheet has none: it
     * is the one item of `styles`.
     */
    code: string;
    /**
     * from `code` to the text; empty without the option `sourceMap`
     */
    mappings: string;
    /**
     *   One for each statement of `code` that imports or re-exports, in their order; then the rest.
     */
    imports: ImportRecord[];
    /**
     * whether the script is TypeScript
     */
    isTyped: boolean;
    /**
     * with the option `linkable`
     */
    linkage?: Linkage | undefined;
    /**
     * of scoped styles, `v-bind()` and hot updates, without "data-v-"
     */
    id: string;
    styles: Style[];
    /**
     * the styles are the component's own, and not the page's
     */
    isCustomElement: boolean;
    customBlocks: Block[];
    bindings: BindingMetadata;
    /**
     * with the option `hot`. While it stays the same, a component keeps
     * its state, and needs only the `render` of its new default export.
     */
    scriptHash?: string | undefined;
    /**
     * every file that the host was asked for, found or not
     */
    reads: Read[];
    /**
     * what the host has answered with 'later'
     */
    needs: Need[];
    diagnostics: Diagnostic[];
};
/**
 * as src/module/linkable.h describes it
 */
export type Linkage = {
    locals: [exported: string, getter: number][];
    forwards: [exported: string, statement: number, imported?: string][];
    stars: number[];
    hasTopLevelAwait?: boolean | undefined;
};
export type ImportRecord = {
    kind: ImportKind;
    /**
     * In a pattern, `*` stands for each part that is computed.
     */
    specifier: string;
    /**
     * of the specifier in the text, unless the compiler has added the import
     */
    span?: Span | undefined;
    /**
     * that a statement takes; a namespace is none
     */
    names?: string[] | undefined;
    /**
     * of `with { … }`
     */
    attributes?: Record<string, string> | undefined;
    /**
     * of a dynamic import or a URL: `./pages/${name}.vue`
     */
    isPattern?: boolean | undefined;
    /**
     * of a glob; the first is also its `specifier`
     */
    patterns?: string[] | undefined;
    /**
     * of a glob
     */
    options?: Record<string, any> | undefined;
    /**
     * of 'classes' and 'css': an index in `styles`
     */
    block?: number | undefined;
    /**
     * With the option `standIns`, `code` imports a value from this
     * specifier, and the host makes that module. So no code is edited after it is compiled, and a
     * unit does not depend on which files there are. The module's default export, `it`, is used so:
     *
     * glob                import.meta.glob(…)             it(…)
     * dynamic, a pattern  import(`./${a}.js`, options)    it(`./${a}.js`, options)
     * url, worker         new URL(path, import.meta.url)  new URL(it(path), import.meta.url)
     * classes             <style module>                  it: the block's names of classes
     * css                 a custom element's <style>      it: the block's finished CSS
     */
    standIn?: string | undefined;
};
/**
 * A 'worker' is a 'url' that is given straight to `new Worker` or `new SharedWorker`.
 */
export type ImportKind = "static" | "dynamic" | "glob" | "url" | "worker" | "classes" | "css";
export type Block = {
    /**
     * its tag
     */
    type: string;
    attrs: Record<string, string | true>;
    content: string;
    /**
     * of `content`
     */
    span: Span;
};
export type Style = {
    /**
     * 'css' if the block names none
     */
    lang: string;
    isScoped: boolean;
    /**
     * the name under which a CSS module is known, such as '$style'
     */
    module?: string | undefined;
    src?: string | undefined;
    /**
     * of the block's content, or of the value of `src`
     */
    span: Span;
    content: string;
    /**
     * of `content`, if that is CSS
     */
    imports: StyleImport[];
    /**
     * the finished sheet. Absent if the host has to make it: for `src`,
     * another language, a module or `imports`.
     */
    css?: string | undefined;
};
export type StyleImport = {
    kind: "url" | "import" | "late import" | "charset" | "foreign" | "composes" | "unclosed";
    specifier: string;
    /**
     * in `content`
     */
    start: number;
    end: number;
    layer?: string | undefined;
    supports?: string | undefined;
    media?: string | undefined;
};
export type FileRequest = {
    /**
     * the last two are for a block's `src`
     */
    purpose: "types" | "template" | "style";
    specifier: string;
    /**
     * the option `filename`, or the `url` of an earlier answer
     */
    importer: string;
};
export type TranslationRequest = {
    /**
     * gives HTML, JavaScript or CSS
     */
    purpose: "template" | "script" | "style";
    lang: string;
    content: string;
    /**
     * of the file that holds it
     */
    url: string;
    /**
     * of `content` in that file
     */
    span: Span;
};
export type Read = FileRequest & {
    url?: string;
};
export type Need = FileRequest | TranslationRequest;
/**
 * It answers at once. After 'later' the compiler goes on to find all else that it lacks; the host
 * gets those, and compiles again.
 */
export type UnitHost = {
    /**
     * Nothing means that there is no such file. A refusal says why it cannot be read.
     */
    read?: ((request: FileRequest) => SourceFile | {
        refusal: string;
    } | "later" | undefined) | undefined;
    /**
     * Nothing means that it has no such language.
     */
    translate?: ((request: TranslationRequest) => {
        code: string;
    } | "later" | undefined) | undefined;
};
export type AutoImport = {
    from: string;
    /**
     * the export: by default 'default', and '*' for the namespace
     */
    name?: string | undefined;
    /**
     * imported with it, such as a component's stylesheet
     */
    sideEffects?: string[] | undefined;
};
export type UnitOptions = {
    /**
     * a path or a URL
     */
    filename: string;
    /**
     * but for 'css', `filename` tells by default
     */
    kind?: "css" | "vue" | "ts" | "js" | undefined;
    host?: UnitHost | undefined;
    /**
     * by default true
     */
    dev?: boolean | undefined;
    ssr?: boolean | undefined;
    sourceMap?: boolean | undefined;
    linkable?: boolean | undefined;
    /**
     * see `ImportRecord`
     */
    standIns?: boolean | undefined;
    /**
     * keeps `render` apart from `setup`, and sets `__hmrId` and `scriptHash`
     */
    hot?: boolean | undefined;
    /**
     * reports nothing after it
     */
    firstError?: boolean | undefined;
    /**
     * by default a hash of `filename`
     */
    id?: string | undefined;
    /**
     * by default, whether `filename` ends in .ce.vue
     */
    customElement?: boolean | undefined;
    /**
     * code for a free name or a path, such as
     * `import.meta.env.MODE`. The longest that matches wins.
     */
    define?: Record<string, string> | undefined;
    /**
     * for free names in scripts
     */
    autoImports?: Record<string, AutoImport> | undefined;
    /**
     * and for those of templates
     */
    autoImportsInTemplates?: boolean | undefined;
    /**
     * by name in PascalCase
     */
    components?: Record<string, AutoImport> | undefined;
    /**
     * likewise, without the "v"
     */
    directives?: Record<string, AutoImport> | undefined;
    verbatimModuleSyntax?: boolean | undefined;
    /**
     * by default true
     */
    useDefineForClassFields?: boolean | undefined;
    /**
     * for the template
     */
    compilerOptions?: Pick<CompilerOptions, "isCustomElement" | "whitespace" | "comments" | "delimiters" | "hoistStatic" | "cacheHandlers"> | undefined;
    transformAssetUrls?: {
        includeAbsolute?: boolean;
    } | undefined;
};
import type { Request } from './bridge.js';
import { Lookups } from './lookups.js';
import type { Compiler } from './bridge.js';
import type { BindingMetadata } from './options.js';
import type { Diagnostic } from './diagnostic.js';
import type { Span } from './diagnostic.js';
import type { SourceFile } from './diagnostic.js';
import type { CompilerOptions } from './options.js';
