import type { NodeView, Subject } from '@isorama/match';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { labelOf } from '../widgets/labels';
import type { MatchView } from './match-state';

export const teamOfCommander = (subject: Subject) => -1 - subject;

const nodeOf = (subject: Subject, view: MatchView | undefined) =>
  view?.game?.nodes.find(({ id }) => id === subject);

export const nodeNameOf = (node: NodeView) => node.name || `${node.class} ${node.id}`;

/** Whether a subject is a unit, as far as this tick shows: not a commander, nor a game's node. */
export const isUnit = (subject: Subject | undefined, view: MatchView | undefined) =>
  subject !== undefined && subject >= 0 && !nodeOf(subject, view);

/** Such as "Monster 12". A unit that is not in the match at this tick is "Unit 12". */
export function roleNameOf(subject: Subject, view: MatchView | undefined): string {
  if (subject < 0) return `Commander ${teamOfCommander(subject)}`;
  const node = nodeOf(subject, view);
  if (node) return `${node.class} ${subject}`;
  const units = view?.frame.units;
  const index = units?.id.subarray(0, units.count).indexOf(subject) ?? -1;
  return `${view && units && index >= 0 ? labelOf(view.frame.roles[units.role[index]]) : 'Unit'} ${subject}`;
}

/** Its node's name, if it has one. */
export function nameOf(subject: Subject, view: MatchView | undefined): string {
  return view?.names.get(subject) || nodeOf(subject, view)?.name || roleNameOf(subject, view);
}

/** Sim time as on a stopwatch: `1:05`, `1:02:05`, or with `decimals`, `1:05.50`. */
export function clockOf(tick: number, decimals = 0): string {
  const scale = 10 ** decimals;
  const time = Math.floor((tick * scale) / TICKS_PER_SECOND) / scale;
  const seconds = (time % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, '0');
  const [hours, minutes] = [Math.floor(time / 3600), Math.floor(time / 60) % 60];
  return `${hours ? `${hours}:${String(minutes).padStart(2, '0')}` : minutes}:${seconds}`;
}

/** How a match ended: "Guards won at 0:42", or with a game's ending, "Caught: team 1 won at 0:42". */
export function outcomeOf(
  { ending, winner, tick }: MatchView['frame'],
  teams: readonly string[],
): string {
  const at = `at ${clockOf(tick)}`;
  if (winner === null) return `${ending ? labelOf(ending) : 'A draw'} ${at}`;
  if (!ending) return `${teams[winner]} won ${at}`;
  return `${labelOf(ending)}: ${teamInSentence(teams, winner)} won ${at}`;
}

/** A team that its scene does not name is "team 1". */
export const teamInSentence = (teams: readonly string[], team: number) =>
  teams[team] === `Team ${team}` ? `team ${team}` : teams[team];

const counts = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const largeCounts = new Intl.NumberFormat('en', { notation: 'compact' });

export const countOf = (value: number) => (value < 1e6 ? counts : largeCounts).format(value);
