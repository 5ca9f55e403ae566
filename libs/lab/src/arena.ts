import type { Game, World } from '@isorama/game';
import { commanderSubject, type MatchOptions, type MatchSetup, type Subject } from '@isorama/match';
import { BUILT_IN, type Frame, type Level, type Role } from '@isorama/packs';
import {
  compile,
  compileLevel,
  findSettings,
  Project,
  type FileSource,
  type Scene,
} from '@isorama/scene';
import { InputError, type ConfigOverrides, type Mind, type TilePoint } from '@isorama/sim-core';
import { buildFloor, setFiles, type SetPiece } from './set';
import type { StoryFiles } from './story-files';
import { FLOOR_SIZE, FOE, FOE_HEALTH, furnish, SUBJECT, type FloorPlan } from './testing/floor';
import type { RoleSubject } from './testing/subject';

/** A small match in which to watch a mind. Positions are tiles. */
export interface ArenaPlan extends FloorPlan {
  pieces?: SetPiece[];
  config?: ConfigOverrides;
  seed?: string | number;
}

/** A match in which to watch a role: in one of the project's scenes, or on a bare floor. */
export interface RoleArenaPlan extends Omit<ArenaPlan, 'role'> {
  /**
   * A path from the project's folder, or null for a bare floor. By default it is the main scene,
   * if that places the role and the plan says nothing of a floor.
   */
  scene?: string | null;
  /** The name of the scene's Unit to watch. Default: the first of the role. */
  unit?: string;
}

/** Drags the foe to a tile, and waits until the mind has entered a state. */
export interface Lure {
  /** Left out, the foe stays where it is. */
  foeTo?: TilePoint;
  state: string;
}

/** All that it takes to start an arena's match, and to find its cast. */
export interface Arena {
  scene: Scene;
  setup: MatchSetup;
  options: MatchOptions;
  role: Role | 'commander';
  /** The names of the nodes of the unit to watch, and of its foe. */
  subjectName?: string;
  foeName?: string;
}

const FLOOR_FIELDS = ['size', 'at', 'foe', 'pieces', 'properties'] as const;

/** A mind in the body of a built-in role. The sim runs it there if it runs that role's own. */
export function mindArena(files: StoryFiles, { machine }: Mind, plan: ArenaPlan): Promise<Arena> {
  const { behaviour, isDriven } = BUILT_IN.roles.find(({ name }) => name === plan.role) ?? {};
  const machines = behaviour && !isDriven ? { [plan.role]: machine } : undefined;
  return onFloor(setFiles(files), plan, { machines });
}

export async function roleArena(
  files: StoryFiles,
  role: RoleSubject,
  plan: RoleArenaPlan,
  usual: Pick<FloorPlan, 'properties'>,
): Promise<Arena> {
  const source = setFiles(files, await files.project());
  const floorField = FLOOR_FIELDS.find((field) => plan[field] !== undefined);
  if (plan.scene && floorField)
    throw new InputError(
      `An Arena in a scene cannot have "${floorField}", which is for a bare floor.`,
    );
  const project = new Project(source);
  const isOpen = plan.scene === undefined && !floorField;
  const path = isOpen ? await mainSceneOf(project) : plan.scene;
  if (path) {
    const scene = await project.openScene(path);
    const level = await compile(scene);
    if (!isOpen || places(level, role.name)) return inScene(scene, level, role, plan);
  }
  const options = { game: withoutItsEndings(role.game), seedsMathRandom: true };
  const properties = { ...usual.properties, ...plan.properties };
  return onFloor(source, { ...plan, properties, role: role.name }, options, role);
}

async function mainSceneOf(project: Project): Promise<string | undefined> {
  const { projectFile } = await findSettings(project.files, '.');
  return projectFile && (await project.openSettings(projectFile)).data.mainScene;
}

const isOfRole = (role: string) => (node: { role: string }) =>
  node.role.trim().toLowerCase() === role.toLowerCase();

const places = ({ units, spawners }: Level, role: string) =>
  [...units, ...spawners].some(isOfRole(role));

function inScene(scene: Scene, level: Level, role: RoleSubject, plan: RoleArenaPlan): Arena {
  const { config, seed, unit } = plan;
  const names = level.units.filter(isOfRole(role.name)).map(({ name }) => name);
  if (unit !== undefined && !names.includes(unit)) {
    const choices = names.filter(Boolean).join(', ') || 'none with a name';
    throw new InputError(`${scene.path} has no ${role.name} named "${unit}". It has: ${choices}.`);
  }
  const options = { game: role.game, seedsMathRandom: true };
  return { scene, setup: { level, config, seed }, options, role: role.name, subjectName: unit };
}

async function onFloor(
  files: FileSource,
  plan: ArenaPlan,
  options: MatchOptions,
  { description }: Partial<RoleSubject> = {},
): Promise<Arena> {
  const { size = FLOOR_SIZE, pieces = [], role, seed } = plan;
  const isFurniture = (piece: SetPiece) => piece.furniture !== undefined;
  const scene = await buildFloor(files, size, pieces.filter(isFurniture));
  const others = pieces.filter((piece) => !isFurniture(piece));
  const level = furnish(compileLevel(scene), { ...plan, pieces: others }, description);
  const controllerFor: MatchOptions['controllerFor'] = ({ maxHealth }) =>
    maxHealth >= FOE_HEALTH ? { think: () => [], memory: null } : undefined;
  return {
    ...{ scene, role, subjectName: SUBJECT, foeName: FOE },
    setup: { level, seed, config: { 'match.endsOnWin': false, ...plan.config } },
    options: { ...options, controllerFor },
  };
}

/** On a bare floor, a rule such as "it is won when no loot is left" would end the match at once. */
function withoutItsEndings(game: Game): Game {
  const { tick } = game as { tick?(world: World): void };
  const endless: ProxyHandler<World> = {
    get(world, name: keyof World) {
      const member = world[name];
      if (name === 'end') return () => {};
      return typeof member === 'function' ? member.bind(world) : member;
    },
  };
  return { ...game, tick: (world: World) => tick?.(new Proxy(world, endless)) } as Game;
}

/** The units of a frame, and the names of those that a node placed. */
export interface Sight {
  frame: Frame;
  names: ReadonlyMap<number, string>;
}

const idNamed = ({ names }: Sight, wanted?: string) =>
  [...names].find(([, name]) => name === wanted)?.[0];

/** Whom to watch: `last` while it is there, and then another of the role, as one that is spawned later. */
export function subjectIn(arena: Arena, sight: Sight, last?: Subject): Subject | undefined {
  if (arena.role === 'commander') return commanderSubject(0);
  const { units, roles } = sight.frame;
  const ids = [...units.id.subarray(0, units.count)];
  const ofRole = ids.filter((_, index) => roles[units.role[index]] === arena.role);
  const wanted = [last, idNamed(sight, arena.subjectName)];
  return wanted.find((id) => id !== undefined && ofRole.includes(id)) ?? ofRole.at(0);
}

/** Where the foe stands. In a scene, it is the first unit of another team. @throws if there is none. */
export function foeIn(arena: Arena, sight: Sight, subject?: Subject): TilePoint & { id: number } {
  const { id, team, x, y, count } = sight.frame.units;
  const own = team[id.indexOf(subject ?? 0)];
  const index = arena.foeName
    ? id.indexOf(idNamed(sight, arena.foeName) ?? -1)
    : team.subarray(0, count).findIndex((other) => other !== own);
  if (index < 0) throw new InputError('This Arena has no foe to drag.');
  return { id: id[index], x: x[index], y: y[index] };
}
