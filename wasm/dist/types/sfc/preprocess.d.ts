export function toHtml(source: string, filename: string, options: PreprocessOptions): string;
export type PreprocessOptions = {
    /**
     * 'pug', or any that `preprocessCustomRequire` knows
     */
    preprocessLang?: string | undefined;
    preprocessOptions?: Record<string, unknown> | undefined;
    /**
     * gives an object with `render(source, options, callback)`, which calls back at once
     */
    preprocessCustomRequire?: ((lang: string) => any) | undefined;
};
