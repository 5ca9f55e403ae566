import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/**
 * The built CLI's `#script-libraries`. Each package loads on first use, from a bundle of its own,
 * but for the two that are installed.
 */
export const library = (name) =>
  require(name === 'xstate' || name === 'zod' ? name : `./packages/${name}.cjs`);
