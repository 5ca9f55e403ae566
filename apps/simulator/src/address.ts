import { carriedFromJson, carriedToJson } from '@isorama/match';
import type { Departure } from '@isorama/packs';
import { InputError, type GameDescription } from '@isorama/sim-core';
import { z } from 'zod';

/** What is played: a built-in scenario by name, or a scene of the project by path. */
export interface Source {
  kind: 'scenario' | 'scene';
  name: string;
}

/** All that the page's address says. The same address always plays the same match. */
export interface Address {
  source: Source;
  seed: string;
  /** The path of a mission file in the project. */
  mission?: string;
  /** Changes to the level's own config, by path. */
  settings: Record<string, string | number | boolean | null>;
  /** The Exit that the player has come by. Its `scene` is a path from the source's. */
  arrival?: Departure;
  /** Opens paused at this tick. */
  tick?: number;
}

export const DEFAULT_SEED = '1';

const departure = z.object({
  scene: z.string(),
  entrance: z.string().optional(),
  carried: carriedFromJson,
});

function arrivalIn(text: string | null): Departure | undefined {
  try {
    return text === null ? undefined : departure.parse(JSON.parse(text));
  } catch {
    throw new InputError('The address has an arrival that is cut short or damaged.');
  }
}

/** @throws InputError if a part is malformed. Whether the names exist is checked on loading. */
export function parseAddress(search: string, fallback: Source): Address {
  const query = new URLSearchParams(search);
  const kind = (['scene', 'scenario'] as const).find((each) => query.get(each));
  const settings = query.getAll('set').map((setting) => {
    const [, path, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (path) return [path, value === 'null' ? null : value];
    throw new InputError(`The address has set=${setting}, and needs set=path=value.`);
  });
  const tick = query.get('tick');
  if (tick !== null && !/^\d+$/.test(tick)) {
    throw new InputError(`The address has tick=${tick}, and a tick is a whole number.`);
  }
  return {
    source: kind ? { kind, name: query.get(kind) ?? '' } : fallback,
    seed: query.get('seed') || DEFAULT_SEED,
    mission: query.get('mission') || undefined,
    settings: Object.fromEntries(settings),
    arrival: arrivalIn(query.get('arrival')),
    tick: tick === null ? undefined : Number(tick),
  };
}

export function formatAddress({ source, seed, mission, settings, arrival, tick }: Address): string {
  const query = new URLSearchParams({ [source.kind]: source.name, seed });
  if (mission) query.set('mission', mission);
  for (const [path, value] of Object.entries(settings)) query.append('set', `${path}=${value}`);
  if (arrival)
    query.set('arrival', JSON.stringify({ ...arrival, carried: carriedToJson(arrival.carried) }));
  if (tick !== undefined) query.set('tick', String(tick));
  // Both are safe in a query, and people read these addresses.
  return `?${query}`.replaceAll('%3D', '=').replaceAll('%2F', '/');
}

/** An address's settings, without those of a game's own that its new code no longer has. */
export function settingsKeptFor(game: GameDescription | undefined, settings: Address['settings']) {
  const own = new Set(game?.settings.map(({ name }) => name.toLowerCase()));
  const isKept = (path: string) => !/^(game|roles)\./i.test(path) || own.has(path.toLowerCase());
  return Object.fromEntries(Object.entries(settings).filter(([path]) => isKept(path)));
}
