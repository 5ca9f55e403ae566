import type { ScreenPoint } from '@isorama/scene';
import { editTiles, readyRules } from '../../automap/drawing';
import { cellKey, type Cell } from '../../geometry/lattice';
import type { PlacedTile } from '../../geometry/stamp';
import { currentLayer, ensureLayer, mayChange, refusal } from '../../nodes/layers';
import { readyInk } from '../../tiles/likely-layer';
import type { Paint } from '../../tiles/paints/paint';
import { scatterPaint, stampPaint } from '../../tiles/paints/stamp-paint';
import { terrainOf, terrainPaint } from '../../tiles/paints/terrain-paint';
import { bringInk, isInScene } from '../../tiles/pasted-ink';
import { Surface } from '../../tiles/surface';
import type { Ink, StampInk } from '../../toolbox/ink';
import { areaMark, COLORS, type Mark } from '../../toolbox/marks';
import type { Gesture, Pointer, Preview, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';

// What all the painting tools share: the layer, the paint, the preview and the edit.

/** Past this many tiles a preview is an outline, so that it keeps up with the pointer. */
export const MAX_PREVIEW_TILES = 4096;

/** The current tile layer, limited to the selected tiles. */
export function surfaceOf(box: Toolbox): Surface {
  return new Surface(box.scene, currentLayer(box, 'tilelayer'), box.settings.area, box.floorOffset);
}

/** The current tile layer, whatever is selected. */
export function wholeSurfaceOf(box: Toolbox): Surface {
  return new Surface(box.scene, currentLayer(box, 'tilelayer'), undefined, box.floorOffset);
}

/** Undefined when nothing is chosen, or when its tileset has left the scene. */
export function paintOf(
  box: Toolbox,
  pointer?: Pointer,
  surface = surfaceOf(box),
): Paint | undefined {
  const { scene, seed } = box;
  const { ink } = box.settings;
  const { brushSize: size, density } = box.preferences;
  if (ink?.kind === 'terrain') {
    const terrain = terrainOf(scene, ink.firstGid, ink.set);
    if (!terrain || ink.color > terrain.colorCount) return undefined;
    const brush = { color: ink.color, size, seed, wholeCells: !!pointer?.ctrl };
    return terrainPaint(surface, terrain, brush);
  }
  if (!ink || !isInScene(scene, ink)) return undefined;
  return box.scatters
    ? scatterPaint(surface, ink.stamp, { size, density, seed })
    : stampPaint(surface, ink.stamp, ink.pasted ? 1 : size);
}

const isPasted = (ink: Ink | undefined): ink is Required<StampInk> =>
  ink?.kind === 'stamp' && ink.pasted !== undefined;

/** Pasted tiles bring their tileset again if Undo has taken it, in the step of the stroke. */
function restorePasted(box: Toolbox): void {
  const { ink } = box.settings;
  if (!isPasted(ink) || isInScene(box.scene, ink) || refusal(box, 'tilelayer')) return;
  box.set({ ink: box.edit('Paint', (tx) => bringInk(tx, ink)) });
}

export function lay(box: Toolbox, name: string, tiles: readonly PlacedTile[]): void {
  const surface = surfaceOf(box);
  if (!tiles.some((tile) => surface.holds(tile) && surface.gidAt(tile) !== tile.gid)) return;
  editTiles(box, name, (tx) => {
    const layerId = ensureLayer(box, tx, 'tilelayer');
    for (const tile of tiles)
      if (surface.holds(tile)) tx.setCell(layerId, tile.x, tile.y, tile.gid);
  });
}

/** Shows `tiles` as they would be painted. */
export function ghostsOf(surface: Surface, tiles: readonly PlacedTile[]): Preview['ghosts'] {
  const layerId = surface.layer?.id;
  if (layerId === undefined || tiles.length > MAX_PREVIEW_TILES) return undefined;
  return {
    cells: tiles.filter((tile) => surface.holds(tile)).map((tile) => ({ layerId, ...tile })),
  };
}

/** The border around some cells, without the lines between them. */
export function borderMark(surface: Surface, cells: readonly Cell[], color = COLORS.tool): Mark {
  const sides = new Map<number, ScreenPoint[]>();
  for (const cell of new Map(cells.map((cell) => [cellKey(cell.x, cell.y), cell])).values()) {
    surface.outlineOf(cell).forEach((from, corner, outline) => {
      const to = outline[(corner + 1) % outline.length];
      const middle = cellKey(Math.round(from.x + to.x), Math.round(from.y + to.y));
      if (!sides.delete(middle)) sides.set(middle, [from, to]);
    });
  }
  return { kind: 'lines', paths: [...sides.values()], color, widthPx: 1.5 };
}

export function cellMark(surface: Surface, at: ScreenPoint): Mark {
  const cell = surface.cellAt(at);
  return areaMark(surface.outlineOf(cell), surface.holds(cell) ? COLORS.tool : COLORS.refused);
}

/** What a click here would paint. */
export function dabPreview(box: Toolbox, paint: Paint, { at }: Pointer): Preview {
  const surface = surfaceOf(box);
  const tiles = paint.along({ start: at, from: at, to: at });
  const marks: Mark[] = paint.aim
    ? [{ kind: 'handle', at: paint.aim(at), style: 'round', color: COLORS.tool }]
    : [tiles.length > 1 ? borderMark(surface, tiles) : cellMark(surface, at)];
  return { ghosts: ghostsOf(surface, tiles), marks };
}

export interface PaintingTool {
  hint: string;
  /** Unset: the ink that the user has chosen. */
  paint?(box: Toolbox): Paint;
  hover(box: Toolbox, paint: Paint, pointer: Pointer): Preview;
  /** `paint` is asked anew for each dab, since the first may have added the layer. */
  press(box: Toolbox, paint: () => Paint, pointer: Pointer): Gesture | undefined;
  /** The right button, and Alt with the left. */
  secondary(box: Toolbox, pointer: Pointer): Gesture | undefined;
}

/** A tool that refuses, with the reason, when it has no ink or its layer cannot be changed. */
export function paintingTool(tool: PaintingTool): Tool {
  const paintFor = (box: Toolbox, pointer: Pointer) => tool.paint?.(box) ?? paintOf(box, pointer);
  const isWaiting = (box: Toolbox) => !tool.paint && !readyInk(box);
  return {
    hint: (box) =>
      refusal(box, 'tilelayer') ??
      (tool.paint || isPasted(box.settings.ink) || paintOf(box)
        ? tool.hint
        : 'Choose tiles or a terrain in the Tiles panel.'),
    takesSecondary: true,
    hover(box, pointer) {
      if (isWaiting(box)) return { cursor: 'progress' };
      if (refusal(box, 'tilelayer')) return { cursor: 'not-allowed' };
      readyRules(box);
      const paint = pointer.alt ? undefined : paintFor(box, pointer);
      const preview = paint ? tool.hover(box, paint, pointer) : undefined;
      return { marks: [cellMark(surfaceOf(box), pointer.at)], ...preview, cursor: 'crosshair' };
    },
    press(box, pointer) {
      if (pointer.secondary || pointer.alt) return tool.secondary(box, pointer);
      if (isWaiting(box)) return undefined;
      if (!tool.paint) restorePasted(box);
      const first = paintFor(box, pointer);
      if (!first) box.editor.showPanel.emit('tiles');
      if (!first || !mayChange(box, 'tilelayer')) return undefined;
      return tool.press(box, () => paintFor(box, pointer) ?? first, pointer);
    },
  };
}
