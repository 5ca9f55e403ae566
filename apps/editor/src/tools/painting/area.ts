import { inRect, type Cell, type CellRect } from '../../tiles/geometry/lattice';
import { rectCells } from '../../tiles/geometry/shapes';
import type { PlacedTile } from '../../tiles/geometry/stamp';
import type { Surface } from '../../tiles/surface';
import { mayChange } from '../layers';
import { areaMark, COLORS } from '../marks';
import { distance, minus, plus } from '../plane';
import type { Gesture, Pointer, Tool } from '../tool';
import type { Toolbox } from '../toolbox';
import { cellMark, ghostsOf, lay, selectedArea, wholeSurfaceOf } from './inking';
import { sizeText, tooLarge } from './picker';

export function eraseArea(box: Toolbox, name: string): void {
  const { area } = box.settings;
  if (!area)
    return box.editor.output.notice('No tiles are selected. Drag with Select Tiles first.');
  if (!mayChange(box, 'tilelayer')) return;
  const holes = rectCells(area).map((cell) => ({ ...cell, gid: 0 }));
  lay(box, name, holes);
}

function selectArea(box: Toolbox, pressed: Pointer): Gesture {
  const surface = wholeSurfaceOf(box);
  box.set({ area: undefined });
  return {
    move({ at }) {
      const rect = surface.rectBetween(pressed.at, at);
      return {
        marks: [areaMark(surface.borderOf(rect), COLORS.selection)],
        status: sizeText(rect),
      };
    },
    release({ at }) {
      const area = surface.rectBetween(pressed.at, at);
      const clicked = at.x === pressed.at.x && at.y === pressed.at.y;
      if (!clicked && area.width * area.height > 0 && !tooLarge(box, area)) box.set({ area });
    },
  };
}

/** Selected tiles that can be carried on: none is lost over the map's edge, nor any beneath them. */
interface Load {
  /** Both may reach outside the map. */
  rect: CellRect;
  tiles: readonly PlacedTile[];
  /** What its cells hold once it has left them. */
  beneath: readonly PlacedTile[];
}

/** By the selection that a drag left. A load holds until anything else changes the scene. */
const loads = new WeakMap<CellRect, Load & { layerId?: number; version: number }>();

function loadOf(surface: Surface, area: CellRect): Load {
  const known = loads.get(area);
  if (known?.version === surface.scene.version && known.layerId === surface.layer?.id) return known;
  const tiles = rectCells(area)
    .map((cell) => ({ ...cell, gid: surface.gidAt(cell) }))
    .filter(({ gid }) => gid !== 0);
  return { rect: area, tiles, beneath: tiles.map((tile) => ({ ...tile, gid: 0 })) };
}

/** Carries the selected tiles elsewhere, or with Ctrl a copy of them. */
function carryArea(box: Toolbox, area: CellRect, pressed: Pointer): Gesture {
  const surface = wholeSurfaceOf(box);
  const { toAxial, fromAxial } = surface.lattice;
  const load = loadOf(surface, area);
  const carriedTo = ({ at, ctrl }: Pointer) => {
    const step = minus(toAxial(surface.cellAt(at)), toAxial(surface.cellAt(pressed.at)));
    const moved = <T extends Cell>(one: T) => ({ ...one, ...fromAxial(plus(toAxial(one), step)) });
    return { rect: moved(load.rect), tiles: load.tiles.map(moved), left: ctrl ? [] : load.beneath };
  };
  return {
    move(pointer) {
      const { tiles, rect, left } = carriedTo(pointer);
      const marks = [areaMark(surface.borderOf(rect), COLORS.tool, 0)];
      const ghosts = ghostsOf(surface, left.concat(tiles));
      return { ghosts, marks, cursor: pointer.ctrl ? 'copy' : 'move' };
    },
    release(pointer) {
      const { tiles, rect, left } = carriedTo(pointer);
      const landed = { ...surface.clip(rect) };
      // Wholly outside the map, there would be nothing to drag it back by.
      if (distance(rect, load.rect) === 0 || landed.width * landed.height === 0) return;
      const name = pointer.ctrl ? 'Copy tiles' : 'Move tiles';
      box.set({ area: undefined });
      lay(box, name, left);
      const beneath = tiles.map((tile) => ({ ...tile, gid: surface.gidAt(tile) }));
      lay(box, name, tiles);
      const { version } = box.scene;
      loads.set(landed, { rect, tiles, beneath, layerId: surface.layer?.id, version });
      box.set({ area: landed });
    },
  };
}

function areaAt(box: Toolbox, { at }: Pointer): CellRect | undefined {
  const { area } = box.settings;
  return area && inRect(area, wholeSurfaceOf(box).cellAt(at)) ? area : undefined;
}

export const areaTool: Tool = {
  hint: () => 'Drag to select tiles · Drag them to move, with Ctrl to copy · Esc: select none',
  standing: selectedArea,
  hover: (box, pointer) =>
    areaAt(box, pointer)
      ? { cursor: 'move' }
      : { marks: [cellMark(wholeSurfaceOf(box), pointer.at)], cursor: 'crosshair' },
  press(box, pointer) {
    const area = areaAt(box, pointer);
    if (!area) return selectArea(box, pointer);
    return mayChange(box, 'tilelayer') ? carryArea(box, area, pointer) : undefined;
  },
};
