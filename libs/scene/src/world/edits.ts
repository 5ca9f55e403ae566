import { InputError } from '@isorama/sim-core/error';
import { ROOT, type SystemRef } from '../document/ops';
import type { Transaction } from '../document/transaction';
import type { Point, Size } from '../model/plane';
import { relativePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import { generateGalaxy, type GalaxyOptions } from './generate';
import { pictureBoundsOf, type WorldDocument } from './world';

// A system is named by its index in the world's `systems`.

type WorldTransaction = Transaction<WorldDocument>;

/** Tiled reads a position as a 32-bit integer, and anything else as 0. */
const FARTHEST_PX = 2_000_000_000;
const toPixel = (value: number) => Math.round(Math.max(-FARTHEST_PX, Math.min(value, FARTHEST_PX)));

function refOf({ document }: WorldTransaction, index: number): SystemRef {
  const system = document.systems.at(index);
  if (system?.listed !== false) return { type: 'system', id: index };
  throw new InputError(`${system.path} is placed by a pattern. Rename its file to change that.`);
}

function entryFor({ document }: WorldTransaction, scene: Scene): Size & { fileName: string } {
  const { width, height } = pictureBoundsOf(scene);
  const fileName = relativePath(document.path, scene.path);
  return { fileName, width: Math.ceil(width), height: Math.ceil(height) };
}

const centred = ({ width, height }: Size, { x, y }: Point): Point => ({
  x: toPixel(x - width / 2),
  y: toPixel(y - height / 2),
});

/** Adds a system with its middle at `centre`, and gives its index. */
export function addSystem(tx: WorldTransaction, scene: Scene, centre: Point): number {
  const entry = entryFor(tx, scene);
  tx.insert(ROOT, 'systems', { ...entry, ...centred(entry, centre) });
  return tx.document.data.systems.length - 1;
}

/** Puts its top left corner here. */
export function moveSystem(tx: WorldTransaction, index: number, { x, y }: Point): void {
  tx.set(refOf(tx, index), { x: toPixel(x), y: toPixel(y) });
}

/** With an empty name, it goes by its file's again. */
export function renameSystem(tx: WorldTransaction, index: number, name: string): void {
  tx.set(refOf(tx, index), { name: name.replace(/\s+/g, ' ').trim() || undefined });
}

export function setSystemScene(tx: WorldTransaction, index: number, scene: Scene): void {
  tx.set(refOf(tx, index), entryFor(tx, scene));
}

/** Its scene's file stays. */
export function removeSystem(tx: WorldTransaction, index: number): void {
  tx.remove(refOf(tx, index));
}

/** Replaces the listed systems with new ones, which show `scenes` in turn. */
export function generateSystems(
  tx: WorldTransaction,
  scenes: readonly Scene[],
  options: Omit<GalaxyOptions, 'systemPx'>,
): void {
  if (scenes.length === 0) throw new InputError('A galaxy needs at least one scene to show.');
  const entries = scenes.map((scene) => entryFor(tx, scene));
  const systemPx = Math.max(...entries.map(({ width, height }) => Math.max(width, height)));
  const { stars, sidePx } = generateGalaxy({ ...options, systemPx });
  if (sidePx > FARTHEST_PX) throw new InputError('That galaxy is wider than Tiled can place.');
  for (let id = tx.document.data.systems.length - 1; id >= 0; id--) {
    tx.remove({ type: 'system', id });
  }
  stars.forEach((star, index) => {
    const entry = entries[index % entries.length];
    tx.insert(ROOT, 'systems', { ...entry, ...centred(entry, star), name: star.name });
  });
}
