import {
  boundsOf,
  cornersOf,
  outlineInTile,
  polygonThrough,
  shapeSpaceOf,
  type MapObject,
  type Point,
  type Tile,
  type Transaction,
} from '@isorama/scene';
import {
  distance,
  distanceToSide,
  encloses,
  midway,
  minus,
  plus,
  sidesOf,
  tidyPoint,
} from '../../geometry/plane';
import type { TilesetTab } from '../../model/tileset-tab';
import type { Ground } from '../ground';
import type { ArtPointer, Drag } from '../sheet/zoom-view';
import { cellAtPixel, footprintOf, setFootprint } from './footprint';
import { addShape, changeShape, shapesStateOf } from './shape-edits';

const GRAB_PX = 7;
/** Cells from a tile's own, past which its footprint cannot go. */
export const FOOTPRINT_REACH = 8;

/** A point of the selected shape that can be dragged. Both are as shapes store them. */
export interface Handle {
  at: Point;
  /** It adds a corner. */
  minor?: boolean;
  moved(to: Point): Partial<MapObject>;
  removed?: Partial<MapObject>;
}

export function handlesOf(shape: MapObject): Handle[] {
  const { points, width = 0, height = 0, rotation } = shape;
  if (rotation) return [];
  if (!points) {
    const corners = width || height ? cornersOf({ x: shape.x, y: shape.y, width, height }) : [];
    return corners.map((at, index) => ({
      at,
      moved: (to) => boxBetween(corners[(index + 2) % 4], to),
    }));
  }
  const closed = shape.shape === 'polygon';
  const own = (to: Point) => tidyPoint(minus(to, shape));
  return [
    ...points.map((point, index): Handle => ({
      at: plus(point, shape),
      moved: (to) => ({ points: points.with(index, own(to)) }),
      removed:
        points.length > (closed ? 3 : 2) ? { points: points.toSpliced(index, 1) } : undefined,
    })),
    ...sidesOf(points, closed).map((side, index): Handle => ({
      at: plus(midway(...side), shape),
      minor: true,
      moved: (to) => ({ points: points.toSpliced(index + 1, 0, own(to)) }),
    })),
  ];
}

function boxBetween(a: Point, b: Point) {
  const { x, y, width, height } = boundsOf([a, b]);
  return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
}

/** The pointer as shapes store it, in whole pixels unless Ctrl is held. */
export function placeOf(tile: Tile, pointer: ArtPointer): Point {
  const { x, y } = shapeSpaceOf(tile).fromPixel(pointer);
  return pointer.ctrl ? tidyPoint({ x, y }) : { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

/** What a press in the large view of the first selected tile does, to all that are selected. */
export function pressOnTile(tab: TilesetTab, ground: Ground, start: ArtPointer): Drag | undefined {
  const store = shapesStateOf(tab);
  const { tool, shape: chosen, corners } = store.getState();
  const tiles = tab.selectedTiles;
  const [tile] = tiles;
  const space = shapeSpaceOf(tile);
  const reach = GRAB_PX / start.zoom;
  const isNear = (point: Point) => distance(space.toPixel(point), start) <= reach;
  const merge = {};
  const edit = (name: string, change: (tx: Transaction) => void) =>
    void tab.editor.attempt(() => tab.document.edit(name, change, { merge }));
  const dragging = (move: (pointer: ArtPointer) => void): Drag => {
    let moved = false;
    return {
      move: (to) => void ((moved ||= distance(to, start) > reach / 3) && move(to)),
      cancel: () => tab.document.history.cancel(merge),
    };
  };

  function select(): Drag | undefined {
    const shape = chosen === undefined ? undefined : tile.shapes.at(chosen);
    const handle = shape && handlesOf(shape).find(({ at }) => isNear(at));
    if (handle && chosen !== undefined) {
      const reshape = (change: Partial<MapObject>) =>
        edit('Reshape', (tx) => changeShape(tx, tiles, chosen, change));
      if (!start.secondary) return dragging((to) => reshape(handle.moved(placeOf(tile, to))));
      if (handle.removed) reshape(handle.removed);
      return {};
    }
    if (start.secondary) return undefined;
    const index = tile.shapes.findLastIndex((one) => {
      const [outline, closed] = [outlineInTile(space, one), one.shape !== 'polyline'];
      const isOnSide = sidesOf(outline, closed).some(
        (side) => distanceToSide(start, side) <= reach,
      );
      return isOnSide || (closed && encloses(outline, start));
    });
    store.setState({ shape: index < 0 ? undefined : index });
    if (index < 0) return undefined;
    return dragging((to) => {
      const at = plus(tile.shapes[index], minus(placeOf(tile, to), placeOf(tile, start)));
      edit('Move shape', (tx) => changeShape(tx, tiles, index, tidyPoint(at)));
    });
  }

  function drawBox(): Drag {
    const drag = dragging((to) => {
      const box = boxBetween(placeOf(tile, start), placeOf(tile, to));
      const shape = { ...box, ...(tool === 'ellipse' && { shape: tool }) };
      edit(`Draw ${tool}`, (tx) => addShape(tx, tiles, shape));
      store.setState({ shape: tile.shapes.length });
    });
    const isDrawn = () => tab.selectedTiles[0]?.shapes.length > tile.shapes.length;
    return { ...drag, end: () => isDrawn() && store.setState({ tool: 'select' }) };
  }

  function addCorner(): Drag {
    const ends = corners.length > 0 && (isNear(corners[0]) || isNear(corners[corners.length - 1]));
    if (ends) finishPolygon(tab);
    else store.setState({ corners: [...corners, placeOf(tile, start)] });
    return {};
  }

  /** A drag adds cells if it starts on a free one, and else takes them away. */
  function paintFootprint(): Drag {
    let cells = footprintOf(tile, ground);
    const without = (cell: Point) => cells.filter((one) => distance(one, cell) > 0);
    const adds = without(cellAtPixel(tile, ground, start)).length === cells.length;
    function move(to: ArtPointer) {
      const cell = cellAtPixel(tile, ground, to);
      const next = adds ? [...without(cell), cell] : without(cell);
      if (next.length === cells.length) return;
      if (adds && Math.max(Math.abs(cell.x), Math.abs(cell.y)) > FOOTPRINT_REACH) return;
      cells = next;
      edit('Set footprint', (tx) => tiles.forEach((one) => setFootprint(tx, one, ground, next)));
    }
    move(start);
    return { ...dragging(move), move };
  }

  if (tool === 'select') return select();
  if (start.secondary) return undefined;
  return tool === 'polygon' ? addCorner() : tool === 'footprint' ? paintFootprint() : drawBox();
}

export function finishPolygon(tab: TilesetTab): void {
  const store = shapesStateOf(tab);
  const [{ corners }, tiles] = [store.getState(), tab.selectedTiles];
  if (corners.length < 3) return;
  void tab.editor.attempt(() =>
    tab.document.edit('Draw polygon', (tx) => addShape(tx, tiles, polygonThrough(corners))),
  );
  store.setState({ corners: [], tool: 'select', shape: tiles[0].shapes.length });
}
