import { brawlerMind, commanderMind, kiterMind, survivorMind } from '@isorama/bot-ai';
import { enemyMind, jobMind, soldierMind } from '@isorama/packs';
import type { Mind } from '@isorama/sim-core';

const builtIn: Mind[] = [
  enemyMind,
  jobMind,
  soldierMind,
  survivorMind,
  brawlerMind,
  kiterMind,
  commanderMind,
];

/** Every built-in mind, by its machine's id. */
export const MINDS: Readonly<Record<string, Mind>> = Object.fromEntries(
  builtIn.map((mind) => [mind.machine.id, mind]),
);
