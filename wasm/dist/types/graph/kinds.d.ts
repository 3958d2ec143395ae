/** @param {string} extension */
export function mediaTypeOf(extension: string): string;
export const isScript: (extension: string) => boolean;
export const isStyle: (extension: string) => boolean;
export const isAsset: (extension: string) => boolean;
export function isKnown(extension: string): boolean;
