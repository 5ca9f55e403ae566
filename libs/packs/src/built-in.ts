import {
  diffLevels,
  Rules,
  Settings,
  settingsOfGame,
  type Body,
  type ConfigOverrides,
  type GameDescription,
  type Pack,
} from '@isorama/sim-core';
import { armies } from './armies/pack';
import { soldierDelays } from './armies/soldiers';
import { combat } from './combat/pack';
import { jobDelays } from './crew/jobs';
import { crew } from './crew/pack';
import { galaxy } from './galaxy/pack';
import { heroes } from './heroes/pack';
import type { Level, Role } from './level';
import { logic } from './logic/pack';
import { scouts } from './scouts/pack';
import { enemyDelays } from './survival/enemies';
import { survival } from './survival/pack';
import type { LevelEdit, SimConfig } from './types';

/** In the order that they run. */
export const PACKS: readonly Pack[] = [
  combat,
  logic,
  survival,
  heroes,
  armies,
  crew,
  scouts,
  galaxy,
];

/** The rules of a project that has no game of its own. */
export const BUILT_IN = new Rules<SimConfig>(PACKS);

export const simConfigSchema = BUILT_IN.settings.schema;

/** Named sets of changes to the defaults. A scene picks one with its `preset` property. */
export const PRESETS = BUILT_IN.settings.presets;

/** The defaults, then a preset, then each set of overrides. See `Settings.resolve`. */
export const resolveConfig = (preset?: string, ...overrides: ConfigOverrides[]): SimConfig =>
  BUILT_IN.settings.resolve(preset, ...overrides);

/** A copy of `config` with changes, checked as `resolveConfig` checks them. */
export const overrideConfig = (config: SimConfig, ...overrides: ConfigOverrides[]): SimConfig =>
  BUILT_IN.settings.override(config, ...overrides);

const ofGames = new WeakMap<GameDescription, Settings<SimConfig>>();

/** The settings of a project with this game, or with none. They take none of the game's code. */
export function settingsOf(game?: GameDescription): Settings<SimConfig> {
  if (!game) return BUILT_IN.settings;
  const parts = [...PACKS.flatMap(({ settings }) => settings ?? []), settingsOfGame(game)];
  const settings = ofGames.get(game) ?? new Settings<SimConfig>(parts);
  ofGames.set(game, settings);
  return settings;
}

/** What a running match must do to go from one version of its level to the next. */
export const levelEdit = (before: Level, after: Level) =>
  diffLevels(BUILT_IN, before, after) as LevelEdit;

const roleNamed = (role: Role) => BUILT_IN.roles.find(({ name }) => name === role);

/** A node's team: its own, or else that of its role. */
export function teamOf(
  { team, role }: { team?: number; role: Role },
  game?: GameDescription,
): number {
  return team ?? (game?.roles.find(({ name }) => name === role) ?? roleNamed(role))?.team ?? 0;
}

/** Whether a role is one that a person plays, such as the survivor or a game's own with keys. */
export function isPlayerRole(role: Role, game?: GameDescription): boolean {
  const { keys = {}, base = role } = game?.roles.find(({ name }) => name === role) ?? {};
  return Object.keys(keys).length > 0 || Boolean(roleNamed(base)?.playerRank);
}

/** A built-in role's numbers. Only a hero has a `kit`. */
export const bodyOf = (config: SimConfig, role: Role, kit: string): Body | undefined =>
  roleNamed(role)?.body(config, kit);

/** How the settings give the delays of the built-in roles' machines. */
export const ROLE_DELAYS = { ...enemyDelays, ...jobDelays, ...soldierDelays };
