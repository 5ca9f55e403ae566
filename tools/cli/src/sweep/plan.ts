import { Match } from '@isorama/match';
import { MARGINS, type Job, type Moment } from '@isorama/playtest';
import { hashData, InputError, type GameDescription } from '@isorama/sim-core';
import type { Level, SimConfig } from '@isorama/packs';
import { blame } from '../matches/blame';
import { warnOfOverruled } from '../matches/overruled';
import { openScenario, type ScenarioOptions } from '../matches/scenario';
import { isOfNode, type Assignment } from '../matches/assignment';
import type { Stage } from '../matches/stage';

const MAX_VARIANTS = 256;

export interface PlanOptions extends ScenarioOptions {
  seeds: number;
  vary?: Assignment[];
  untilSettled?: boolean;
  margin?: number;
}

/** One point of the grid of settings. */
export interface Variant {
  /** Its `--vary` values, such as "enemies.count=20"; empty when nothing is varied. */
  label: string;
  /** Those of `--set` and `--vary`, which is all that `isorama run` needs to play it again. */
  params: Record<string, string | number | boolean>;
  level: Level;
  config: SimConfig;
}

/** A sweep's matches are numbered variant by variant, and within each by seed. */
export interface Plan {
  /** The first variant's. */
  level: Level;
  game?: GameDescription;
  seeds: number;
  ticks: number;
  /** With one, a variant stops short of its seeds once its verdict is settled. */
  margin?: number;
  variants: Variant[];
  /** The scenario and its files, as arguments of `isorama run`. */
  source: string[];
}

export const sizeOf = ({ variants, seeds }: Plan): number => variants.length * seeds;

export function jobAt({ variants, seeds, ticks }: Plan, index: number): Job {
  const { level, config } = variants[Math.floor(index / seeds)];
  return { level, config, seed: (index % seeds) + 1, ticks };
}

/** @throws InputError for any variant that could not start, before a single match is played. */
export async function planSweep(scenario: string, options: PlanOptions): Promise<Plan> {
  const { seeds, ticks, set = [], vary = [] } = options;
  const stage = await openScenario(scenario, options);
  await checkPaths(stage, set, vary);

  const labels = new Map<string, string>();
  const variants: Variant[] = [];
  for (const varied of gridOf(vary)) {
    const variant = await variantOf(stage, set, varied);
    const hash = hashData(vary.some(isOfNode) ? [variant.config, variant.level] : variant.config);
    const twin = labels.get(hash);
    if (twin) throw new InputError(`--vary: ${twin} and ${variant.label} are the same settings.`);
    labels.set(hash, variant.label);
    variants.push(variant);
  }
  await tryStarting(variants).catch((error) => blame(scenario, error));
  const [{ level }] = variants;
  warnOfOverruled(level, [...set, ...vary], stage.game);
  const margin = options.untilSettled ? (options.margin ?? MARGINS.usual) : undefined;
  return {
    level,
    game: stage.game,
    seeds,
    ticks,
    margin,
    variants,
    source: sourceWords(scenario, options),
  };
}

export function sourceWords(scenario: string, { config, mission }: ScenarioOptions): string[] {
  return [
    scenario,
    ...(config ? ['--config', config] : []),
    ...(mission ? ['--mission', mission] : []),
  ];
}

export const labelOf = (varied: readonly Assignment[]): string =>
  varied.map(([path, value]) => `${path}=${value}`).join(' ');

export const paramsOf = (assignments: readonly Assignment[]): Variant['params'] =>
  Object.fromEntries(assignments.map(([path, value]) => [path, typed(value)]));

export async function variantOf(
  stage: Stage,
  set: readonly Assignment[],
  varied: readonly Assignment[],
): Promise<Variant> {
  const [label, all] = [labelOf(varied), [...set, ...varied]];
  const setup = await stage.with(all).catch((error) => blame(label || '--set', error));
  return { label, params: paramsOf(all), ...setup };
}

/** @throws InputError if a node's path is wrong, or if what is varied is given twice by any spelling. */
export async function checkPaths(
  stage: Stage,
  set: readonly Assignment[],
  vary: readonly Assignment[],
): Promise<void> {
  const taken = new Set<string>();
  const all = [...set, ...vary];
  for (const [index, [path]] of all.entries()) {
    const option = index < set.length ? '--set' : '--vary';
    const { id } = isOfNode([path])
      ? await stage.propertyAt(path, set.slice(0, index)).catch((error) => blame(option, error))
      : { id: path.trim().toLowerCase() };
    if (index >= set.length && taken.has(id))
      throw new InputError(`--vary ${path}: it is also given by another --set or --vary.`);
    taken.add(id);
  }
}

export async function tryStarting(variants: readonly Variant[]): Promise<void> {
  const setups = variants.map(({ level, config }) => ({ level, config }));
  if (variants[0].level.game) return (await import('../matches/guarded-game')).startGuarded(setups);
  for (const setup of setups) new Match(setup, { bots: false }).dispose();
}

/** Every combination, with the last `--vary` changing fastest. */
function gridOf(vary: readonly Assignment[]): Assignment[][] {
  let grid: Assignment[][] = [[]];
  for (const [path, list] of vary) {
    const values = list.split(',').map((value) => value.trim());
    if (values.includes('')) throw new InputError(`--vary ${path}=${list}: a value is empty.`);
    if (grid.length * values.length > MAX_VARIANTS)
      throw new InputError(`--vary: a sweep can have ${MAX_VARIANTS} variants at most.`);
    grid = grid.flatMap((settings) =>
      values.map((value): Assignment[] => [...settings, [path, value]]),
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
export function commandFor(
  { source }: Pick<Plan, 'source'>,
  { params }: Pick<Variant, 'params'>,
  { seed, tick }: Moment,
): string {
  const settings = Object.entries(params).flatMap(([path, value]) => ['--set', `${path}=${value}`]);
  const words = [...source, '--seed', `${seed}`, '--ticks', `${tick}`, ...settings];
  return `isorama run ${words.map(quoted).join(' ')}`;
}
