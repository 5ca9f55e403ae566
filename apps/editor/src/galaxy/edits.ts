import {
  addSystem,
  generateSystems,
  moveSystem,
  removeSystem,
  setSystemScene,
  type GalaxyOptions,
  type Point,
  type WorldDocument,
} from '@isorama/scene';
import type { Overview, OverviewTool } from '@isorama/galaxy-view';
import type { Editor } from '../model';
import type { WorldTab } from './world-tab';

const GRAB_PX = 6;
/** With more than this many under the pointer, a drag is meant as a pan. */
const CROWD = 3;

function grabbedAt({ chart, camera, state }: Overview, point: Point): number | undefined {
  const at = camera.screenToWorld(point);
  const reach = GRAB_PX / camera.zoom;
  const under = chart.within({
    x: at.x - reach,
    y: at.y - reach,
    width: 2 * reach,
    height: 2 * reach,
  });
  const { selected } = state.getState();
  if (chart.isGalaxy && selected !== undefined && under.includes(selected)) return selected;
  return chart.isGalaxy && under.length > CROWD ? undefined : chart.nearest(at, reach);
}

/** Dragging a system moves it, as one undo step. */
export function moveTool(tab: WorldTab, overview: Overview): OverviewTool {
  const { world } = tab;
  const { camera } = overview;
  return {
    onDrag(start) {
      const index = grabbedAt(overview, start);
      if (index === undefined || !world.systems[index].listed) return undefined;
      const { name, x, y } = world.systems[index];
      const [from, merge] = [camera.screenToWorld(start), {}];
      return {
        move(point) {
          const to = camera.screenToWorld(point);
          const corner = { x: x + to.x - from.x, y: y + to.y - from.y };
          tab.select(index);
          world.edit(`Move ${name}`, (tx) => moveSystem(tx, index, corner), { merge });
        },
        end: (at) => void (at ?? world.history.cancel(merge)),
      };
    },
  };
}

/** Adds a system at a point of the screen, or else in its middle. */
export async function addSystemFor(editor: Editor, tab: WorldTab, path: string, at?: Point) {
  const scene = await editor.project.openScene(path);
  const camera = tab.overview?.camera;
  const centre = (at ? camera?.screenToWorld(at) : camera?.center) ?? { x: 0, y: 0 };
  tab.select(tab.world.edit('Add system', (tx) => addSystem(tx, scene, centre)));
}

export function removeSelected({ world, selected }: WorldTab): void {
  if (!selected) return;
  world.edit(`Remove ${selected.system.name}`, (tx) => removeSystem(tx, selected.index));
}

export async function showScene({ world }: WorldTab, index: number, path: string): Promise<void> {
  const scene = await world.project.openScene(path);
  world.edit('Change scene', (tx) => setSystemScene(tx, index, scene));
}

/** Gives a system a file of its own, which starts as a copy of the scene that it shares. */
export async function copyScene(editor: Editor, tab: WorldTab, index: number, path: string) {
  const shared = await editor.project.openScene(tab.world.systems[index].path);
  await editor.files.write(path, shared.serialize(path), null);
  editor.output.log(`Created ${path}`);
  await showScene(tab, index, path);
}

export interface Recipe extends Omit<GalaxyOptions, 'systemPx'> {
  /** The paths of the scenes that its systems show in turn. */
  scenes: readonly string[];
}

export async function generate(world: WorldDocument, recipe: Recipe): Promise<void> {
  const scenes = await Promise.all(recipe.scenes.map((path) => world.project.openScene(path)));
  world.edit('Generate galaxy', (tx) => generateSystems(tx, scenes, recipe));
}

/** Makes, saves and opens a world. */
export async function createGalaxy(editor: Editor, path: string, recipe: Recipe): Promise<void> {
  const draft = await editor.project.createWorld(path);
  try {
    await generate(draft, recipe);
    await editor.files.write(path, draft.serialize(), null);
  } finally {
    await editor.disk.revert(draft);
  }
  editor.output.log(`Created ${path}`);
  await editor.open(path);
}
