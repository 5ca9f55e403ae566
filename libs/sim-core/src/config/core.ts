import { z } from 'zod';
import { MAX_TEAMS } from '../level/vocabulary';
import { amount, flag, positive, seconds, section, share, whole, type SettingsOf } from './fields';

const teamSettings = {
  size: whole(
    1,
    'How many units a spawner keeps, unless it or their role says otherwise.',
    0,
    10_000,
  ),
  contends: flag(true, 'Whether it can win, and must be beaten for another team to.'),
};

const sections = {
  spawning: section('How spawners work.', {
    groupMin: whole(3, 'The smallest group, for a role that comes in groups.', 1, 1000),
    groupMax: whole(7, 'The largest such group.', 1, 1000),
    groupRadius: amount(120, 'How far a group spreads around its leader.', 10_000),
    minDistance: amount(800, 'A following spawner’s inner ring.', 100_000),
    maxDistance: amount(2000, 'Its outer ring. It widens when the count would not fit.', 100_000),
    arcDegrees: positive(180, 'The width of its arc around the player’s heading.', 360),
    cullDistance: positive(
      3000,
      'Its units vanish this far from the player. Widens with the ring.',
      200_000,
    ),
    corpseSeconds: seconds(2, 'How long the dead stay visible.'),
    respawnSeconds: seconds(5, 'Time from a death until its replacement is due.'),
  }),
  terrain: section('The endless ground of a level with no map.', {
    startCells: whole(500, 'Cells along each side at the start.', 16, 2000),
    growCells: whole(250, 'Cells added when a side grows.', 8, 1000),
    growMarginCells: whole(50, 'A side grows when the player is this near it.', 1, 1000),
    plotUnits: whole(
      450,
      'The side of the squares that each hold at most one obstacle.',
      100,
      10_000,
    ),
    density: share(0.55, 'The share of those squares that hold one.'),
  }),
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
};

/** The kernel's part of SimConfig. Distances are world units. */
export type CoreConfig = SettingsOf<typeof sections> & { teams: SettingsOf<typeof teamSettings>[] };

/** The kernel's sections, with what packs add to each team. */
export function coreSections(addedToTeams: z.ZodRawShape): z.ZodRawShape {
  const { size, contends } = teamSettings;
  const team = section('A team. Team 0 is the player’s.', { size, ...addedToTeams, contends });
  const teams = z
    .array(team)
    .length(MAX_TEAMS)
    .prefault(Array.from({ length: MAX_TEAMS }, () => ({})))
    .describe('Each team’s settings.');
  return { teams, ...sections };
}

export const CORE_RANGES = [
  ['spawning', 'groupMin', 'groupMax'],
  ['spawning', 'minDistance', 'maxDistance'],
  ['spawning', 'maxDistance', 'cullDistance'],
] as const;
