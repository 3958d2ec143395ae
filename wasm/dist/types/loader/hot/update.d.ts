/**
 * Rejects for a mistake, after which the page goes on as it was.
 * @param {Session} session
 * @param {boolean} [isRetry] for modules that have called `invalidate`, and go to their importers
 * @returns {Promise<boolean>} false if only a reload can show the changes
 */
export function update(session: Session, isRetry?: boolean): Promise<boolean>;
import type { Session } from './index.js';
