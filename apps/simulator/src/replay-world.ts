import { SCENARIOS, type ReplaySetting } from '@isorama/match';
import type { LoadImage } from '@isorama/render-iso';
import {
  isWorldPath,
  memoryFiles,
  Project,
  projectOf,
  renameSystem,
  scenerySchema,
  StagedScene,
  type Scenery,
  type WorldDocument,
} from '@isorama/scene';
import type { Level, LevelSystem } from '@isorama/packs';
import { hashData, messageOf } from '@isorama/sim-core';
import type { ServerConnection } from '@isorama/project-files';
import type { Source } from './address';
import { findImages } from './replay-images';
import { isScenePath, listPaths, loadWorld, type World } from './worlds';

const noImage: LoadImage = (path) => Promise.reject(new Error(`${path} is not in the replay`));

/** What an opened replay is drawn in. */
export async function worldOfReplay(
  server: ServerConnection,
  replay: ReplaySetting,
): Promise<World> {
  const { level, scenery, isEdited } = replay;
  let notice: string | undefined;
  try {
    if (scenery) return await worldIn(server, level, scenerySchema.parse(scenery));
  } catch (error) {
    notice = `The replay is drawn in the built-in art. ${messageOf(error)}`;
  }
  const found = isEdited || notice ? undefined : await worldLike(server, level);
  return { ...(found ?? (level.systems && (await bareGalaxy(level.systems)))), level, notice };
}

async function worldIn(server: ServerConnection, level: Level, scenery: Scenery): Promise<World> {
  const { read, loadImage, notice } = await findImages(server, scenery);
  if (isWorldPath(scenery.main)) {
    const world = await projectOf(scenery, read).openWorld(scenery.main);
    return { level, notice, chart: { world, loadImage } };
  }
  const staged = await StagedScene.open(scenery, read);
  const art = { scene: staged.scene, loadImage };
  return { level, notice, art, staged };
}

const groundOf = ({ grid, floors, furniture, systems }: Level) =>
  hashData([grid, floors, furniture, systems?.map((system) => ({ ...system, name: '' }))]);

/** For a replay that holds no scenery: a scene of its name that still has the same ground. */
async function worldLike(server: ServerConnection, level: Level): Promise<World | undefined> {
  if (!level.grid) return undefined;
  const paths = (await listPaths(server)).filter(isScenePath);
  const sources: Source[] = [
    ...paths.map((name) => ({ kind: 'scene', name }) as const),
    ...Object.keys(SCENARIOS).map((name) => ({ kind: 'scenario', name }) as const),
  ];
  for (const source of sources) {
    if (!source.name.toLowerCase().includes(level.name.toLowerCase())) continue;
    const found = await loadWorld(server, { source }).catch(() => undefined);
    if (!found || groundOf(found.level) !== groundOf(level)) continue;
    if (found.chart) nameAsPlayed(found.chart.world, level.systems);
    return found;
  }
  return undefined;
}

/** The systems in their places, with no scene inside any. */
async function bareGalaxy(systems: LevelSystem[]): Promise<Pick<World, 'chart'>> {
  const maps = systems.map(({ x, y, width, height }) => ({
    ...{ x: x - width / 2, y: y - height / 2, width, height },
    fileName: 'empty.tmj',
  }));
  const empty = { orientation: 'isometric', width: 1, height: 1, tilewidth: 64, tileheight: 32 };
  const files = memoryFiles({
    'galaxy.world': JSON.stringify({ maps }),
    'empty.tmj': JSON.stringify({ ...empty, layers: [], tilesets: [] }),
  });
  const world = await new Project(files).openWorld('galaxy.world');
  nameAsPlayed(world, systems);
  return { chart: { world, loadImage: noImage } };
}

/** The simulator never saves a world, so this changes no file. */
function nameAsPlayed(world: WorldDocument, systems: LevelSystem[] = []): void {
  const listed = systems.slice(0, world.data.systems.length);
  world.edit('Name', (tx) => listed.forEach(({ name }, index) => renameSystem(tx, index, name)));
}
