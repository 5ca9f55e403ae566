import type * as Nav from '@isorama/nav';

/** The bundle that users get. Run from source, constants that cross files are not folded. */
export const nav: typeof Nav = await import(
  new URL('../../../../dist/lib/nav.js', import.meta.url).href
);
