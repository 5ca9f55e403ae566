import { library } from '#script-libraries';
import type { Bot } from '@isorama/bot-ai';

const CLOCK = 'Use bot.time and bot.wait.';
const OUTSIDE = 'A script knows only its match.';

/** What would make two runs of a match differ, and what to do instead. */
const REFUSED: Record<string, string> = {
  Date: CLOCK,
  performance: CLOCK,
  setTimeout: CLOCK,
  setInterval: CLOCK,
  setImmediate: CLOCK,
  requestAnimationFrame: CLOCK,
  crypto: 'Use bot.random.',
  Promise: 'Use yield* and bot.start.',
  queueMicrotask: 'Use yield* and bot.start.',
  fetch: OUTSIDE,
  process: OUTSIDE,
  globalThis: OUTSIDE,
  self: OUTSIDE,
  Intl: OUTSIDE,
  WeakRef: OUTSIDE,
  eval: 'Write the code in the file.',
  Function: 'Write the code in the file.',
};

/** Engines round these differently, and they have no stand-in. */
const APPROXIMATED = 'sinh cosh tanh asinh acosh atanh expm1 log2 log10 log1p cbrt'.split(' ');

function refusal(name: string, advice: string): unknown {
  function refuse(): never {
    throw new Error(`A script cannot use ${name}, as a match must be repeatable. ${advice}`);
  }
  return new Proxy(refuse, { get: refuse, set: refuse, construct: refuse });
}

function lazily<Call>(load: () => Call): () => Call {
  let loaded: Call | undefined;
  return () => (loaded ??= load());
}

const stdlib = {
  sin: lazily(() => library('@stdlib/math-base-special-sin')),
  cos: lazily(() => library('@stdlib/math-base-special-cos')),
  atan2: lazily(() => library('@stdlib/math-base-special-atan2')),
  exp: lazily(() => library('@stdlib/math-base-special-exp')),
  ln: lazily(() => library('@stdlib/math-base-special-ln')),
  pow: lazily(() => library('@stdlib/math-base-special-pow')),
};

/** These give the same bits in every engine. */
const EXACT = {
  sin: (x: number) => stdlib.sin()(x),
  cos: (x: number) => stdlib.cos()(x),
  tan: (x: number) => stdlib.sin()(x) / stdlib.cos()(x),
  atan2: (y: number, x: number) => stdlib.atan2()(y, x),
  atan: (x: number) => stdlib.atan2()(x, 1),
  asin: (x: number) => stdlib.atan2()(x, Math.sqrt((1 - x) * (1 + x))),
  acos: (x: number) => stdlib.atan2()(Math.sqrt((1 - x) * (1 + x)), x),
  exp: (x: number) => stdlib.exp()(x),
  log: (x: number) => stdlib.ln()(x),
  pow: (x: number, y: number) => stdlib.pow()(x, y),
  hypot: (...sides: number[]) => Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0)),
};

/** What `**` becomes. Whole numbers of any size are exact already. */
export const power = (x: number, y: number): number =>
  typeof x === 'bigint' ? x ** y : EXACT.pow(x, y);

/** The globals that a script gets in place of the real ones, by name. */
export function globalsFor({ random, log }: Bot): Record<string, unknown> {
  const refused = Object.entries(REFUSED).map(([name, advice]) => [name, refusal(name, advice)]);
  const inexact = APPROXIMATED.map((name) => [
    name,
    refusal(`Math.${name}`, 'Build it from Math.exp, Math.log or Math.pow.'),
  ]);
  return {
    ...Object.fromEntries(refused),
    Math: Object.assign(Object.create(Math), EXACT, Object.fromEntries(inexact), { random }),
    console: { log, info: log, debug: log, warn: log, error: log },
    require(name: string): never {
      throw new Error(`A script can import only types, so it cannot load "${name}".`);
    },
  };
}
