import { createRequire } from 'node:module';

/**
 * As in libraries.ts, but each package loads on first use, so a match with no scripts starts sooner.
 * @type {import('./libraries').Library}
 */
export const library = createRequire(import.meta.url);
