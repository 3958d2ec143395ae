/**
 * Without settings the root is that of the page's origin, as it is for the browser.
 * @param {{ settings?: Settings | string | URL, base?: unknown, files?: unknown }} options
 * @param {string} base
 * @param {(url: string) => Promise<{ text: string } | undefined>} read
 * @returns {Promise<{ settings: Settings, root: string }>}
 */
export function readSettings(options: {
    settings?: Settings | string | URL;
    base?: unknown;
    files?: unknown;
}, base: string, read: (url: string) => Promise<{
    text: string;
} | undefined>): Promise<{
    settings: Settings;
    root: string;
}>;
import type { Settings } from '../graph/settings.js';
