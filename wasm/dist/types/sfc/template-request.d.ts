/**
 * @param {TemplateSettings} settings
 * @param {CompilerOptions} [defaults] for `compilerOptions`, on top of the usual ones
 * @param {Start['rerun']} [rerun]
 * @returns {Request & { tree?: () => RootNode }} with `tree` if transforms are going to see one
 */
export function templateRequest(settings: TemplateSettings, defaults?: CompilerOptions, rerun?: Start["rerun"]): Request & {
    tree?: () => RootNode;
};
/**
 * which attributes of which tags hold URLs
 */
export type AssetURLTagConfig = Record<string, string[]>;
export type AssetURLOptions = {
    base?: string | null;
    includeAbsolute?: boolean;
    tags?: AssetURLTagConfig;
};
export type AssetSettings = AssetURLOptions | AssetURLTagConfig | boolean;
export type TemplateSettings = {
    filename?: string | undefined;
    isProd?: boolean | undefined;
    ssr?: boolean | undefined;
    vapor?: boolean | undefined;
    slotted?: boolean | undefined;
    /**
     * of the descriptor: it is compiled as it was parsed, or as edited
     */
    ast?: object | undefined;
    /**
     * only `vuewasm` itself
     */
    compiler?: object | undefined;
    /**
     * for transforms, unless `compilerOptions` has one
     */
    onError?: ((error: any) => void) | undefined;
    /**
     * likewise
     */
    onWarn?: ((warning: any) => void) | undefined;
    compilerOptions?: CompilerOptions | undefined;
    transformAssetUrls?: AssetSettings | undefined;
};
import type { CompilerOptions } from '../core/options.js';
import type { Start } from '../plugins/session.js';
import type { Request } from '../core/bridge.js';
import type { RootNode } from '../core/tree.js';
