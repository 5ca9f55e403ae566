import { library } from '#script-libraries';
import type { Surroundings } from './program';

type Advice = Record<'clock' | 'random' | 'wait', string>;

const CLOCKS = 'Date performance setTimeout setInterval setImmediate requestAnimationFrame'.split(
  ' ',
);
const OUTSIDE = 'fetch process globalThis self Intl WeakRef'.split(' ');

/** What would make two runs of a match differ, and what to do instead. */
function refusedFor({ clock, random, wait }: Advice): [name: string, advice: string][] {
  const all = (names: string[], advice: string) =>
    names.map((name): [string, string] => [name, advice]);
  return [
    ...all(CLOCKS, clock),
    ...all(['crypto'], random),
    ...all(['Promise', 'queueMicrotask'], wait),
    ...all(OUTSIDE, 'It knows only its match.'),
    ...all(['eval', 'Function'], 'Write the code in the file.'),
  ];
}

/** Engines round these differently, and they have no stand-in. */
const APPROXIMATED = 'sinh cosh tanh asinh acosh atanh expm1 log2 log10 log1p cbrt'.split(' ');

function refuser(subject: string, name: string, advice: string): () => never {
  return function refuse() {
    throw new Error(`${subject} cannot use ${name}, as a match must be repeatable. ${advice}`);
  };
}

function refusal(subject: string, name: string, advice: string): unknown {
  const refuse = refuser(subject, name, advice);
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
const power = (x: number, y: number): number => (typeof x === 'bigint' ? x ** y : EXACT.pow(x, y));

export function noSuchImport(name: string, advice: string): Error {
  if (name.startsWith('.')) return new Error(`There is no file "${name}" to import.`);
  return new Error(`It imports "${name}", which is not in the project's node_modules. ${advice}`);
}

interface Guest extends Pick<Surroundings, 'budget' | 'supply'> {
  /** How a message names it. */
  subject: string;
  advice: Advice;
  random(): number;
  log(...values: unknown[]): void;
}

/** The same maths in every engine, seeded randomness, and no clocks. */
export function surroundingsFor({
  subject,
  advice,
  random,
  log,
  budget,
  supply,
}: Guest): Surroundings {
  const refused = refusedFor(advice).map(
    ([name, instead]) => [name, refusal(subject, name, instead)] as const,
  );
  const inexact = APPROXIMATED.map((name) => [
    name,
    refusal(subject, `Math.${name}`, 'Build it from Math.exp, Math.log or Math.pow.'),
  ]);
  const shared = {
    Math: Object.assign(Object.create(Math), EXACT, Object.fromEntries(inexact), { random }),
    console: { log, info: log, debug: log, warn: log, error: log },
  };
  // A package may look at what there is as it loads, so it is refused only when it makes a call.
  const uncallable = refusedFor(advice)
    .filter(([name]) => CLOCKS.includes(name) || name === 'crypto')
    .map(([name, instead]) => {
      const refuse = refuser(subject, name, instead);
      return [
        name,
        new Proxy(refuse, { get: (own, key) => (key === 'prototype' ? own.prototype : refuse) }),
      ];
    });
  return {
    globals: { ...Object.fromEntries(refused), ...shared },
    packageGlobals: {
      ...Object.fromEntries(uncallable),
      ...shared,
      process: { env: { NODE_ENV: 'production' } },
    },
    ...{ budget, power, supply },
  };
}
