import { z } from 'zod';
import { shipsSection } from '../galaxy/settings';
import { DIFFICULTIES, MAX_TEAMS, STRATEGIES } from '../level';
import { buildingsSection, commandersSection, soldiersSection } from './armies';
import { amount, bodyFields, flag, seconds, section, share, whole } from './fields';
import { DEFAULT_KITS, kitSchema } from './kits';
import { scoutsSection } from './scouts';
import * as survival from './survival';

export const TICKS_PER_SECOND = 60;

export const toTicks = (time: number): number => Math.round(time * TICKS_PER_SECOND);

const team = section('A team. Team 0 is the player’s.', {
  size: whole(
    1,
    'How many units a spawner keeps, unless they are monsters or it says otherwise.',
    0,
    10_000,
  ),
  kit: z.string().default('brawler').describe('Its heroes’ kit: a name in `kits`.'),
  difficulty: z
    .enum(DIFFICULTIES)
    .nullable()
    .default(null)
    .describe('Its heroes’ reflexes. Unset: hard, or easy against a person.'),
  strategy: z.enum(STRATEGIES).default('balanced').describe('Its commander’s strategy.'),
  contends: flag(true, 'Whether it can win, and must be beaten for another team to.'),
});

const beats = (name: string, castBeat: number, retreatBeat: number) =>
  section(`A hero on ${name}.`, {
    castBeat: whole(castBeat, 'It casts damage on one tick in this many.', 1),
    retreatBeat: whole(retreatBeat, 'A kiter steps back on one tick in this many.', 1),
  });

/** Every number that the rules and the built-in bots use. Distances are world units. */
export const simConfigSchema = z.strictObject({
  player: survival.playerSection,
  enemies: survival.enemiesSection,
  spawning: survival.spawningSection,
  rarities: survival.raritiesSection,
  terrain: survival.terrainSection,
  flasks: survival.flasksSection,
  pickups: survival.pickupsSection,
  survivor: survival.survivorSection,
  teams: z
    .array(team)
    .length(MAX_TEAMS)
    .prefault(Array.from({ length: MAX_TEAMS }, () => ({})))
    .describe('Each team’s settings.'),
  heroes: section('The stance controller.', {
    sightRange: amount(1e9, 'It ignores foes farther away than this.'),
    closeRange: amount(60, 'A brawler stops this near its target.'),
    hurtBelow: share(0.6, 'A hero is hurt below this share of health.'),
    easy: beats('easy', 45, 3),
    normal: beats('normal', 18, 2),
    hard: beats('hard', 1, 1),
  }),
  kits: z.record(z.string(), kitSchema).prefault(DEFAULT_KITS).describe('Heroes’ kits, by name.'),
  crew: section('Units that take jobs at furniture.', {
    ...bodyFields({ health: 200, speed: 180 }),
    workMinSeconds: seconds(8, 'The shortest stay at a station.'),
    workMaxSeconds: seconds(20, 'The longest stay at a station.'),
    restMinSeconds: seconds(1, 'The shortest rest between jobs.'),
    restMaxSeconds: seconds(4, 'The longest rest between jobs.'),
    walkLimitSeconds: seconds(60, 'It gives up on a station that it has not reached by then.'),
    strollRange: amount(350, 'How far it strolls while it rests.', 100_000),
  }),
  soldiers: soldiersSection,
  buildings: buildingsSection,
  commanders: commandersSection,
  scouts: scoutsSection,
  ships: shipsSection,
  movement: section('Routes and crowds.', {
    routeRefreshTicks: whole(15, 'A route is searched again at most this often.', 1),
    waypointSkip: amount(60, 'A waypoint this near is skipped, unless that would cut a wall.'),
    crowdSize: whole(48, 'This many units after one target share a flow field.', 1),
    flowRefreshTicks: whole(30, 'A flow field follows its target this often.', 1),
  }),
  match: section('Effects, and how a match ends.', {
    effectSeconds: seconds(0.3, 'How long a cast’s mark shows.'),
    endsOnWin: flag(true, 'Whether it ends when one contending team is left.'),
    lingerSeconds: seconds(1, 'How long it plays on after it is decided.'),
    limitSeconds: seconds(0, 'It ends in a draw at this time; 0 for never.'),
  }),
});

export type SimConfig = z.output<typeof simConfigSchema>;
