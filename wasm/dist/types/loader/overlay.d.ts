/**
 * @param {unknown} error
 * @returns {HTMLElement} the panel, which the visitor can close
 */
export function showError(error: unknown): HTMLElement;
