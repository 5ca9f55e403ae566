import { isPlayerRole, teamOf, type Level } from '@isorama/packs';
import { MAX_TEAMS, type GameDescription } from '@isorama/sim-core';
import { Ending } from './tally';
import { oneLine } from './user-text';

const LONGEST_NAME = 40;
/** What the editor calls a new node, which says nothing of its side. */
const STOCK_NAMES = new Set(['commander', 'building', 'spawner', 'unit', '']);

/** "Guard 2" is one of the "Guard"s. */
const stemOf = (name: string) => name.replace(/ ?\d+$/, '');
const folded = (name: string) => name.normalize().toLowerCase();

/**
 * By team, what the scene calls it: the name of its Commander, or else of its Building, its one
 * player, its Spawner or its Unit. No two are alike, and one that the scene does not name is "Team 0".
 */
export function teamNames(
  { commanders, buildings, spawners, units }: Level,
  game?: GameDescription,
): string[] {
  const names = Array.from({ length: MAX_TEAMS }, (_, team) => {
    const isOwn = (node: Parameters<typeof teamOf>[0]) => teamOf(node, game) === team;
    const players = units.filter((unit) => isOwn(unit) && isPlayerRole(unit.role, game));
    const kinds = [
      commanders.filter((node) => node.team === team),
      buildings.filter((node) => node.team === team),
      players.length === 1 ? players : [],
      spawners.filter(isOwn),
      units.filter(isOwn),
    ].map((nodes) =>
      nodes
        .map(({ name }) => oneLine(name))
        .filter((name) => !STOCK_NAMES.has(folded(stemOf(name)))),
    );
    return nameAmong(kinds.find((kind) => kind.length > 0) ?? []);
  });

  const plain = names.map((name, team) => name ?? `Team ${team}`);
  return plain.map((name, team) => {
    const isShared = plain.some((other, at) => at !== team && folded(other) === folded(name));
    return isShared && names[team] ? `${name} (team ${team})` : name;
  });
}

function nameAmong([first, ...rest]: readonly string[]): string | undefined {
  if (first === undefined) return undefined;
  if (rest.every((name) => name === first)) return shortened(first);
  const stem = stemOf(first);
  return rest.every((name) => stemOf(name) === stem)
    ? shortened(stem)
    : `${shortened(first)}’s team`;
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

export function endingTitle(ending: number, names: readonly string[]): string {
  if (ending >= 0) return `${names[ending]} wins`;
  if (ending === Ending.GaveUp) return 'Gave up';
  return ending === Ending.Draw ? 'Draw' : 'Undecided';
}
