import { bareGid, Region, regionOfCells } from '@isorama/scene';
import type { Cell, CellRect } from '../../geometry/lattice';
import { floodCells } from '../../geometry/shapes';
import type { Surface } from '../../tiles/surface';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Gesture, Pointer, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { fillBounds } from '../painting/fill';
import { cellMark, wholeSurfaceOf } from '../painting/inking';
import { sizeText, tooLarge } from '../painting/picker';
import { dragArea } from './carrying';
import { chosenLayers, describeChosen, noLayersText } from './chosen';

export function selectCells(box: Toolbox, region: Region | undefined): void {
  box.set({ area: region?.size ? region : undefined });
}

/** Shift adds to the selection, Alt takes from it, and both keep what the two have in common. */
function combine(box: Toolbox, region: Region, { shift, alt }: Pointer): void {
  const { area = Region.ofCells([]) } = box.settings;
  if (alt) selectCells(box, shift ? area.common(region) : area.minus(region));
  else selectCells(box, shift ? area.plus(region) : region);
}

/** A tool that selects cells. A plain drag that starts on the selection carries it. */
function selectingTool(
  use: string,
  select: (box: Toolbox, pressed: Pointer) => Gesture | undefined,
): Tool {
  const grabs = (box: Toolbox, { at, shift, alt }: Pointer) =>
    !shift && !alt && box.settings.area?.has(wholeSurfaceOf(box).cellAt(at));
  return {
    hint(box) {
      if (chosenLayers(box).length === 0) return noLayersText(box);
      const keys = box.settings.area ? 'Drag to move, with Ctrl to copy · Z X Y: turn, flip' : use;
      return `On ${describeChosen(box)} · ${keys} · Shift: add · Alt: subtract`;
    },
    hover: (box, pointer) =>
      grabs(box, pointer)
        ? { cursor: 'move' }
        : { marks: [cellMark(wholeSurfaceOf(box), pointer.at)], cursor: 'crosshair' },
    press: (box, pointer) => (grabs(box, pointer) ? dragArea : select)(box, pointer),
  };
}

export const areaTool = selectingTool('Drag to select', (box, pressed) => {
  const surface = wholeSurfaceOf(box);
  const replaces = !pressed.shift && !pressed.alt;
  if (replaces) selectCells(box, undefined);
  return {
    move({ at }) {
      const rect = surface.rectBetween(pressed.at, at);
      const color = pressed.alt && !pressed.shift ? COLORS.refused : COLORS.selection;
      return { marks: [areaMark(surface.borderOf(rect), color)], status: sizeText(rect) };
    },
    release({ at }) {
      const rect = surface.rectBetween(pressed.at, at);
      const clicked = at.x === pressed.at.x && at.y === pressed.at.y;
      if (!(clicked && replaces) && !tooLarge(box, rect))
        combine(box, Region.ofRect(rect), pressed);
    },
  };
});

/** A tool that selects by the tile of the current layer that is clicked, however that is flipped. */
function byTileTool(
  use: string,
  regionOf: (surface: Surface, start: Cell, bounds: CellRect) => Region,
) {
  return selectingTool(use, (box, pressed) => {
    const surface = wholeSurfaceOf(box);
    const start = surface.cellAt(pressed.at);
    const bounds = fillBounds(surface, start);
    if (surface.holds(start) && !tooLarge(box, bounds))
      combine(box, regionOf(surface, start, bounds), pressed);
    return undefined;
  });
}

export const wandTool = byTileTool('Click a patch of one tile', (surface, start, bounds) => {
  const isSame = (cell: Cell) => bareGid(surface.gidAt(cell)) === bareGid(surface.gidAt(start));
  return Region.ofCells(floodCells(start, bounds, surface.lattice, isSame));
});

export const sameTileTool = byTileTool(
  'Click a tile for all of its like',
  (surface, start, bounds) => {
    const wanted = bareGid(surface.gidAt(start));
    const cells = surface.layer?.cells;
    if (cells && wanted) return regionOfCells(cells, (gid) => bareGid(gid) === wanted);
    return cells ? Region.ofRect(bounds).minus(regionOfCells(cells)) : Region.ofRect(bounds);
  },
);
