import { addTileset, type Scene, type Tileset, type WangSet } from '@isorama/scene';
import { stampOf, type Stamp } from '../geometry/stamp';
import { titleOfTile } from '../model/tile-names';
import type { Ink } from '../toolbox/ink';
import { startPlacing } from '../toolbox/placeables';
import type { Toolbox } from '../toolbox/toolbox';
import { followInk } from './likely-layer';

export interface SceneTerrain {
  firstGid: number;
  tileset: Tileset;
  /** Its place among its tileset's Wang sets. */
  index: number;
  set: WangSet;
}

/** The scene's Wang sets that have tiles to paint with. */
export function terrainsOf(scene: Scene): SceneTerrain[] {
  return scene.tilesets.flatMap(({ firstGid, tileset }) =>
    tileset.wangSets
      .map((set, index) => ({ firstGid, tileset, index, set }))
      .filter(({ set }) => set.tiles.length > 0 && set.colors.length > 0),
  );
}

/** Takes up an ink, and the brush too unless a tool that paints with it is in hand. */
export function chooseInk(box: Toolbox, ink: Ink): void {
  const { tool } = box.settings;
  const keeps = ['line', 'rectangle', 'fill', 'platform'].includes(tool);
  box.choose(keeps ? tool : 'brush', { ink });
  followInk(box, ink);
}

/**
 * A cell draws a tile from its left, so a loose picture of another width would not stand in the
 * middle. One of those is taken up to be placed as an object, and the brush still paints it.
 */
export function chooseStamp(box: Toolbox, stamp: Stamp): void {
  chooseInk(box, { kind: 'stamp', stamp });
  const tile = stamp.tiles.length === 1 ? box.scene.tile(stamp.tiles[0].gid) : undefined;
  if (!tile || tile.tileset.sheet) return;
  const { objectAlignment, tileOffset } = tile.tileset.data;
  const { tileWidth } = box.scene.map;
  const fits = Math.abs(tile.width + 2 * (tileOffset?.x ?? 0) - tileWidth) <= tileWidth / 10;
  if (objectAlignment === 'bottom' && !fits) startPlacing(box, { title: titleOfTile(tile), tile });
}

/** Adds a tileset to the scene, unless it is there, and takes up its first tile. */
export function attachTileset(box: Toolbox, tileset: Tileset): void {
  const firstGid = box.edit('Add tileset', (tx) => addTileset(tx, tileset));
  const first = tileset.tiles.at(0);
  if (first) chooseStamp(box, stampOf([{ x: 0, y: 0, gid: firstGid + first.id }]));
  box.editor.showPanel.emit('tiles');
}
