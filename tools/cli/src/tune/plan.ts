import { settingsOf } from '@isorama/packs';
import { matchFigure, MOST_KNOBS, teamsIn, Tuner } from '@isorama/playtest/tuning';
import type { Knob, MatchFigure } from '@isorama/playtest/tuning';
import { findName, hashData, InputError, settingPaths } from '@isorama/sim-core';
import { z } from 'zod';
import { blame, blaming } from '../matches/blame';
import { warnOfOverruled } from '../matches/overruled';
import { openScenario, type ScenarioOptions } from '../matches/scenario';
import { isOfNode, type Assignment } from '../matches/assignment';
import type { Stage } from '../matches/stage';
import { traitsOf, type Traits } from '../sweep/claim';
import { checkOwnNames } from '../sweep/game-figures';
import { checkPaths, sourceWords, tryStarting, variantOf, type Variant } from '../sweep/plan';
import { amountIn, type Target, type Tolerance } from './target';

export interface TunePlanOptions extends ScenarioOptions {
  vary: Assignment[];
  for: Target;
  tolerance?: Tolerance;
  maxMatches?: number;
}

export interface TunePlan {
  stage: Stage;
  tuner: Tuner;
  figure: MatchFigure;
  /** With all knobs at their lowest, and at their highest. */
  ends: Variant[];
  /** The `--set` that each value stands for. */
  variedAt(values: readonly number[]): Assignment[];
  traits: Traits;
  source: string[];
}

/** @throws InputError for all that is wrong with a search, before a single match is played. */
export async function planTuning(scenario: string, options: TunePlanOptions): Promise<TunePlan> {
  const { ticks, set = [], vary, for: target } = options;
  const figure = matchFigure(target.figure);
  if (!figure) {
    throw new InputError(
      `--for ${target.figure}: it grows with the number of matches, so it cannot be tuned. A rate or a mean can.`,
    );
  }
  if (vary.length > MOST_KNOBS)
    throw new InputError(`--vary: a search can have ${MOST_KNOBS} numbers at most.`);
  const tolerance = toleranceOf(options, figure);
  const stage = await openScenario(scenario, options);
  await checkPaths(stage, set, vary);
  const knobs: Knob[] = [];
  for (const range of vary) knobs.push(await knobOf(stage, set, range));

  const variedAt = (values: readonly number[]) =>
    vary.map(([path], axis): Assignment => [path, `${values[axis]}`]);
  const ends: Variant[] = [];
  for (const end of ['low', 'high'] as const)
    ends.push(await variantOf(stage, set, variedAt(knobs.map((knob) => knob[end]))));
  await tryStarting(ends).catch((error) => blame(scenario, error));
  warnOfOverruled(ends[0].level, [...set, ...vary], stage.game);
  const [low, high] = ends.map(({ level, config }) => hashData([level, config]));
  if (low === high) throw new InputError('--vary: what it changes has no part in a match.');
  checkFigure(target, ends);

  const isShare = figure.unit === 'share';
  const request = {
    knobs,
    target: target.value,
    isShare,
    tolerance,
    mostMatches: options.maxMatches,
  };
  const tuner = new Tuner(request);
  const traits = {
    search: JSON.stringify([figure.name, request]),
    ...traitsOf({ seeds: tuner.mostMatches, ticks, variants: ends }),
  };
  return { stage, tuner, figure, ends, variedAt, traits, source: sourceWords(scenario, options) };
}

function toleranceOf({ for: target, tolerance }: TunePlanOptions, { unit }: MatchFigure) {
  if (!tolerance) return target.tolerance;
  const { amount, isPercent } = tolerance;
  if (target.tolerance) throw new InputError('--tolerance: --for has given a range already.');
  if (unit === 'share' && amount >= 1)
    throw new InputError(`--tolerance: ${target.figure} is a share: write 0.03 or 3%.`);
  if (unit === 'share' || !isPercent) return amount;
  if (target.value === 0)
    throw new InputError('--tolerance: a percentage of 0 is nothing. Give an amount.');
  return amount * Math.abs(target.value);
}

async function knobOf(
  stage: Stage,
  set: readonly Assignment[],
  [path, range]: Assignment,
): Promise<Knob> {
  const refuse = (cause: string) => new InputError(`--vary ${path}=${range}: ${cause}`);
  const ends = range.split('..').map(amountIn);
  const [low, high] = ends;
  if (ends.length !== 2 || ends.some(Number.isNaN))
    throw refuse('write the range as low..high, such as 1..20.');
  if (low >= high) throw refuse('its low end must be below its high end.');
  if (!Number.isFinite(high - low)) throw refuse('the range is too wide.');
  const kind = isOfNode([path])
    ? (await stage.propertyAt(path, set)).kind
    : blaming('--vary', () => kindOfSetting(stage, path, low));
  if (kind !== 'int' && kind !== 'float')
    throw refuse('it is not a number. `isorama sweep` can try each of its values.');
  return { low, high, isWhole: kind === 'int' };
}

function kindOfSetting({ game, config }: Stage, path: string, value: number) {
  const settings = settingsOf(game);
  const known = findName(path.replace(/\s*\.\s*/g, '.'), settingPaths(config));
  // This throws, with the name that was likely meant.
  if (known === undefined) return void settings.override(config, { [path]: value });
  let schema: z.core.JSONSchema.JSONSchema = z.toJSONSchema(settings.schema);
  for (const key of known.split('.'))
    schema = Object(schema.properties?.[key] ?? schema.items ?? schema.additionalProperties);
  const types = [schema, ...(schema.anyOf ?? [])].map(({ type }) => type);
  return types.includes('integer') ? 'int' : types.includes('number') ? 'float' : undefined;
}

/** A figure that a level cannot have would count as 0 at every value. */
function checkFigure(target: Target, ends: readonly Variant[]): void {
  const [{ level }] = ends;
  checkOwnNames('--for', [target], level);
  const team = /^winRate\.(\d)$/.exec(target.figure)?.[1];
  const teams = ends.flatMap(({ level }) => teamsIn(level));
  if (!level.game && team !== undefined && !teams.includes(Number(team)))
    throw new InputError(`--for ${target.figure}: this level has no such figure.`);
}
