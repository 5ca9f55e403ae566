import type { GameDescription } from '@isorama/sim-core';
import { teamOf } from './built-in';
import type { BuiltInRole, Level } from './level';

/** What units of each role, and their bots, read. */
const BY_ROLE: Record<BuiltInRole, string[]> = {
  survivor: ['player', 'survivor', 'flasks', 'pickups'],
  monster: ['enemies', 'rarities', 'pickups', 'player.speed'],
  hero: ['heroes', 'kits'],
  soldier: ['soldiers'],
  crew: ['crew'],
  scout: ['scouts'],
};

/**
 * The settings that bear on a level, as paths of sections or of single settings: `enemies`,
 * `teams.1.kit`. A game's code may spawn any of its roles, so they all count as present.
 */
export function usedSettings(level: Level, game?: GameDescription): string[] {
  const used = new Set(['match']);
  const add = (...paths: string[]) => paths.forEach((path) => used.add(path));
  const addToTeam = (team: number, ...names: string[]) =>
    add(...['contends', ...names].map((name) => `teams.${team}.${name}`));

  function addRole(node: { role: string; team?: number }, ...teamSettings: string[]) {
    const base = game?.roles.find(({ name }) => name === node.role)?.base ?? node.role;
    add('movement', 'spawning.corpseSeconds');
    if (Object.hasOwn(BY_ROLE, base)) add(...BY_ROLE[base as BuiltInRole]);
    if (base === 'hero') teamSettings.push('kit', 'difficulty');
    addToTeam(teamOf(node, game), ...teamSettings);
  }

  for (const { role, team, script, rarity } of level.units) {
    addRole({ team, role: script && role === 'survivor' ? 'scout' : role });
    if (script) add('scouts');
    if (rarity !== 'normal') add('rarities');
  }
  for (const spawner of level.spawners) {
    addRole(spawner, 'size');
    add('spawning');
  }
  for (const { team } of level.buildings) {
    add('buildings', 'soldiers');
    if (team !== undefined) addRole({ role: 'soldier', team });
  }
  for (const { team } of level.commanders) {
    add('commanders');
    addToTeam(team, 'strategy');
  }
  if (level.pickups.length > 0) add('pickups');
  if (level.systems) add('ships');
  if (!level.grid) add('terrain');
  if (game) add('game', 'roles');
  for (const { name } of game?.roles ?? []) addRole({ role: name });
  return [...used];
}
