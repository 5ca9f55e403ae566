import { Match } from '@isorama/match';
import type { Job, Moment } from '@isorama/playtest';
import { settingsOf } from '@isorama/packs';
import { hashData, InputError, type GameDescription } from '@isorama/sim-core';
import type { Level, SimConfig } from '@isorama/packs';
import { warnOfOverruled } from '../matches/overruled';
import { blame, blaming, loadScenario, type ScenarioOptions } from '../matches/scenario';

const MAX_VARIANTS = 256;

type Setting = [path: string, value: string];

export interface PlanOptions extends ScenarioOptions {
  seeds: number;
  vary?: Setting[];
}

/** One point of the grid of settings. */
export interface Variant {
  /** Its `--vary` values, such as "enemies.count=20"; empty when nothing is varied. */
  label: string;
  /** Those of `--set` and `--vary`, which is all that `isorama run` needs to play it again. */
  params: Record<string, string | number | boolean>;
  config: SimConfig;
}

/** A sweep's matches are numbered variant by variant, and within each by seed. */
export interface Plan {
  level: Level;
  game?: GameDescription;
  seeds: number;
  ticks: number;
  variants: Variant[];
  /** The scenario and its files, as arguments of `isorama run`. */
  source: string[];
}

export const sizeOf = ({ variants, seeds }: Plan): number => variants.length * seeds;

export function jobAt({ level, variants, seeds, ticks }: Plan, index: number): Job {
  const { config } = variants[Math.floor(index / seeds)];
  return { level, config, seed: (index % seeds) + 1, ticks };
}

/** @throws InputError for any variant that could not start, before a single match is played. */
export async function planSweep(scenario: string, options: PlanOptions): Promise<Plan> {
  const { seeds, ticks, set = [], vary = [], config: file, mission } = options;

  const {
    level,
    config: base,
    game,
  } = await loadScenario(scenario, {
    ticks,
    config: file,
    mission,
  });

  const labels = new Map<string, string>();
  const variants = gridOf(vary, set).map((varied): Variant => {
    const label = varied.map(([path, value]) => `${path}=${value}`).join(' ');
    const settings = [...set, ...varied];
    const config = blaming(label || '--set', () =>
      settingsOf(game).override(base, Object.fromEntries(settings)),
    );
    const twin = labels.get(hashData(config));
    if (twin) throw new InputError(`--vary: ${twin} and ${label} are the same settings.`);
    labels.set(hashData(config), label);
    const params = Object.fromEntries(settings.map(([path, value]) => [path, typed(value)]));
    return { label, params, config };
  });
  await tryStarting(level, variants).catch((error) => blame(scenario, error));
  warnOfOverruled(level, [...set, ...vary], game);
  const files = [...(file ? ['--config', file] : []), ...(mission ? ['--mission', mission] : [])];
  return { level, game, seeds, ticks, variants, source: [scenario, ...files] };
}

async function tryStarting(level: Level, variants: readonly Variant[]): Promise<void> {
  const setups = variants.map(({ config }) => ({ level, config }));
  if (level.game) return (await import('../matches/guarded-game')).startGuarded(setups);
  for (const setup of setups) new Match(setup, { bots: false }).dispose();
}

/** Every combination, with the last `--vary` changing fastest. */
function gridOf(vary: readonly Setting[], set: readonly Setting[]): Setting[][] {
  const taken = new Set(set.map(([path]) => path.trim().toLowerCase()));
  let grid: Setting[][] = [[]];
  for (const [path, list] of vary) {
    const values = list.split(',').map((value) => value.trim());
    if (values.includes('')) throw new InputError(`--vary ${path}=${list}: a value is empty.`);
    if (taken.has(path.trim().toLowerCase()))
      throw new InputError(`--vary ${path}: it is also given by another --set or --vary.`);
    taken.add(path.trim().toLowerCase());
    if (grid.length * values.length > MAX_VARIANTS)
      throw new InputError(`--vary: a sweep can have ${MAX_VARIANTS} variants at most.`);
    grid = grid.flatMap((settings) =>
      values.map((value): Setting[] => [...settings, [path, value]]),
    );
  }
  return grid;
}

/** A number or a flag where that gives the same text back. */
function typed(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  return Number.isFinite(+text) && `${+text}` === text ? +text : text;
}

const quoted = (word: string) =>
  /^[\w./][\w./=,+-]*$|^--[a-z]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The shell command that plays a match of a sweep up to a moment. */
export function commandFor({ source }: Plan, { params }: Variant, { seed, tick }: Moment): string {
  const settings = Object.entries(params).flatMap(([path, value]) => ['--set', `${path}=${value}`]);
  const words = [...source, '--seed', `${seed}`, '--ticks', `${tick}`, ...settings];
  return `isorama run ${words.map(quoted).join(' ')}`;
}
