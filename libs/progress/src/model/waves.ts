import { MAX_SPAWNED } from '@isorama/sim-core/level';
import { wiresFrom, type PartOf } from './parts';

type Spawner = PartOf<'Spawner'>;

/** One stretch of the fight with a spawner's units, up to the next signal that a link hears. */
export interface Bout {
  deaths: number;
  endsWave: boolean;
  endsAll: boolean;
}

/** Its role decides how many it sends, unless it says. */
export const hasKnownCount = ({ node }: Spawner): boolean => node.count !== undefined;

export const comesBack = ({ node }: Spawner): boolean => !node.waves && node.respawn;

const sizeOf = ({ node }: Spawner, wave: number) =>
  Math.min(MAX_SPAWNED, (node.count ?? 1) + wave * (node.waves ? (node.waveGrowth ?? 0) : 0));

/** How many die in its first so many waves. */
export function deathsIn(spawner: Spawner, waves: number): number {
  let deaths = 0;
  for (let wave = 0; wave < waves; wave++) deaths += sizeOf(spawner, wave);
  return deaths;
}

const countsDeaths = (spawner: Spawner) => wiresFrom(spawner, 'died').length > 0;
const countsWaves = (spawner: Spawner) => wiresFrom(spawner, 'wavecleared').length > 0;

/** How many bouts have been fought, when it has sent so many waves and has so many alive. */
export function boutsFought(spawner: Spawner, sent: number, alive: number): number {
  const cleared = Math.max(0, sent - Number(alive > 0));
  if (countsDeaths(spawner)) return Math.max(0, deathsIn(spawner, sent) - alive);
  return countsWaves(spawner) ? cleared : Number(cleared >= (spawner.node.waves ?? 1));
}

/** The one that follows so many, unless none is left. */
export function boutAfter(spawner: Spawner, fought: number): Bout | undefined {
  const { waves, count } = spawner.node;
  const last = (waves ?? 1) - 1;
  if (count === 0 && !waves) return undefined;
  if (!countsDeaths(spawner)) {
    const bouts = countsWaves(spawner) ? last + 1 : 1;
    return fought < bouts
      ? { deaths: 0, endsWave: true, endsAll: fought === bouts - 1 }
      : undefined;
  }
  for (let wave = 0, left = fought; wave <= last; left -= Math.max(1, sizeOf(spawner, wave++))) {
    const size = sizeOf(spawner, wave);
    if (left >= Math.max(1, size)) continue;
    const endsWave = left >= size - 1;
    return { deaths: Math.min(1, size), endsWave, endsAll: endsWave && wave === last };
  }
  return undefined;
}
