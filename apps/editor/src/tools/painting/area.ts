import { inRect, type CellRect } from '../../tiles/geometry/lattice';
import { rectCells } from '../../tiles/geometry/shapes';
import type { PlacedTile } from '../../tiles/geometry/stamp';
import { mayChange } from '../layers';
import { areaMark, COLORS } from '../marks';
import { minus, plus } from '../plane';
import type { Gesture, Pointer, Tool } from '../tool';
import type { Toolbox } from '../toolbox';
import { cellMark, ghostsOf, lay, selectedArea, wholeSurfaceOf } from './inking';
import { sizeText, tooLarge } from './picker';

export function eraseArea(box: Toolbox, name: string): void {
  const { area } = box.settings;
  if (!area || !mayChange(box, 'tilelayer')) return;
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

/** Carries the selected tiles elsewhere, or with Ctrl a copy of them. */
function carryArea(box: Toolbox, area: CellRect, pressed: Pointer): Gesture {
  const surface = wholeSurfaceOf(box);
  const { toAxial, fromAxial } = surface.lattice;
  const held = rectCells(area)
    .map((cell) => ({ ...cell, gid: surface.gidAt(cell) }))
    .filter(({ gid }) => gid !== 0);
  const carriedTo = ({ at, ctrl }: Pointer) => {
    const step = minus(toAxial(surface.cellAt(at)), toAxial(surface.cellAt(pressed.at)));
    const holes: PlacedTile[] = ctrl ? [] : held.map((tile) => ({ ...tile, gid: 0 }));
    const moved = held.map((tile) => ({ ...tile, ...fromAxial(plus(toAxial(tile), step)) }));
    return {
      tiles: holes.concat(moved),
      rect: { ...area, ...fromAxial(plus(toAxial(area), step)) },
    };
  };
  return {
    move(pointer) {
      const { tiles, rect } = carriedTo(pointer);
      const marks = [areaMark(surface.borderOf(rect), COLORS.tool, 0)];
      return { ghosts: ghostsOf(surface, tiles), marks, cursor: pointer.ctrl ? 'copy' : 'move' };
    },
    release(pointer) {
      const { tiles, rect } = carriedTo(pointer);
      if (rect.x === area.x && rect.y === area.y) return;
      box.set({ area: undefined });
      lay(box, pointer.ctrl ? 'Copy tiles' : 'Move tiles', tiles);
      const left = surface.clip(rect);
      if (left.width * left.height > 0) box.set({ area: left });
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
