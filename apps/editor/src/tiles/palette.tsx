import type { Tile, Tileset } from '@isorama/scene';
import { useSize } from '@isorama/ui';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type Dispatch,
  type KeyboardEvent,
  type PointerEvent,
  type SetStateAction,
} from 'react';
import { overlap, rectAround, type Cell } from '../geometry/lattice';
import { rectCells } from '../geometry/shapes';
import { TileCard } from './tile-card';

import './palette.css';

const CELL_WIDTH_PX = { tiny: 32, least: 44, usual: 72, most: 96 };
const CAPTION = { heightPx: 15, fromWidthPx: 40 };
const ARROWS: Record<string, Cell | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface PaletteProps {
  tileset: Tileset;
  /** Shows just these, in as many columns as fit. */
  only?: readonly Tile[];
  /** Ctrl and the wheel change it. */
  zoomState: [zoom: number, set: Dispatch<SetStateAction<number>>];
  /** Tile ids. */
  selected: ReadonlySet<number>;
  /** The tiles, row by row, each with its place in the palette. */
  onSelect(tiles: (Cell & { tile: Tile })[]): void;
}

/** A sheet keeps its columns, so that a drag takes tiles that belong together. The rest wrap. */
function layOut({ tileset, only }: PaletteProps, widthPx: number, zoom: number) {
  const { tiny, least, usual, most } = CELL_WIDTH_PX;
  const { data, columns, sheet } = tileset;
  const keeps = sheet !== undefined && columns > 0 && !only;
  const readable = data.tileWidth * 2 <= tiny ? tiny : least;
  const fitted = keeps ? Math.max(readable, Math.min(most, widthPx / columns)) : usual;
  const cellWidth = Math.floor(fitted * zoom);
  const across = keeps ? columns : Math.max(1, Math.floor(widthPx / cellWidth));
  const shape = sheet ? Math.max(0.25, Math.min(4, data.tileHeight / data.tileWidth)) : 1;
  const { length } = only ?? tileset.tiles;
  const all = { x: 0, y: 0, width: across, height: Math.ceil(length / across) };
  const hasCaptions = !keeps || data.tiles.some((tile) => tile.class);
  const captionPx = hasCaptions && cellWidth >= CAPTION.fromWidthPx ? CAPTION.heightPx : 0;
  return { cellWidth, cellHeight: Math.round(cellWidth * shape) + captionPx, captionPx, all };
}

export const limitZoom = (zoom: number) => Math.max(0.4, Math.min(6, zoom));

/** A tileset's tiles, of which only those in sight are mounted. Give it a `key` for each tileset. */
export function Palette(props: PaletteProps) {
  const { tileset, only, selected, onSelect } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [size, measure] = useSize();
  useEffect(() => measure(scroller.current), [measure]);
  const prefix = useId();
  const [scroll, setScroll] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = props.zoomState;
  const [range, setRange] = useState<{ from: Cell; to: Cell }>();
  /** While dragging, the tiles that Ctrl keeps selected. */
  const kept = useRef<Cell[]>(undefined);
  const tiles = only ?? tileset.tiles;
  const { cellWidth, cellHeight, captionPx, all } = layOut(props, size.width, zoom);
  const tileAt = ({ x, y }: Cell): Tile | undefined => tiles[y * all.width + x];
  const cellOf = (index: number) => ({ x: index % all.width, y: Math.floor(index / all.width) });
  const chosen = tiles.flatMap(({ id }, index) => (selected.has(id) ? [cellOf(index)] : []));
  const cursor = range && selected.has(tileAt(range.to)?.id ?? -1) ? range.to : chosen.at(0);

  useEffect(() => {
    const element = scroller.current;
    const onWheel = (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      setZoom((before) => limitZoom(before * (event.deltaY < 0 ? 1.2 : 1 / 1.2)));
    };
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, [setZoom]);

  // A tile that was picked from the map, or reached by the arrows, scrolls into sight.
  const [cursorX, cursorY] = [cursor?.x, cursor?.y];
  useEffect(() => {
    const element = scroller.current;
    if (!element || kept.current || cursorX === undefined || cursorY === undefined) return;
    const nearest = (now: number, index: number, cell: number, room: number) =>
      Math.min(index * cell, Math.max(now, (index + 1) * cell - room));
    element.scrollLeft = nearest(element.scrollLeft, cursorX, cellWidth, element.clientWidth);
    element.scrollTop = nearest(element.scrollTop, cursorY, cellHeight, element.clientHeight);
  }, [cursorX, cursorY, cellWidth, cellHeight]);

  function select(from: Cell, wanted: Cell, others: readonly Cell[] = []) {
    const limit = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    const to = { x: limit(wanted.x, all.width), y: limit(wanted.y, all.height) };
    setRange({ from, to });
    const cells = [...others, ...rectCells(overlap(all, rectAround([from, to])))];
    const indexes = [...new Set(cells.map(({ x, y }) => y * all.width + x))].sort((a, b) => a - b);
    const found = indexes.flatMap((index) =>
      tiles[index] ? [{ ...cellOf(index), tile: tiles[index] }] : [],
    );
    if (found.length > 0) onSelect(found);
  }

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top } = currentTarget.getBoundingClientRect();
    return {
      x: Math.floor((clientX - left) / cellWidth),
      y: Math.floor((clientY - top) / cellHeight),
    };
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    const cell = cellUnder(event);
    const adds = event.ctrlKey || event.metaKey;
    const rest = chosen.filter(({ x, y }) => x !== cell.x || y !== cell.y);
    if (adds && rest.length > 0 && rest.length < chosen.length)
      return select(rest[0], rest[0], rest);
    event.currentTarget.setPointerCapture(event.pointerId);
    kept.current = adds ? chosen : [];
    select(event.shiftKey ? (range?.from ?? cursor ?? cell) : cell, cell, kept.current);
  }

  function drag(event: PointerEvent) {
    const cell = cellUnder(event);
    if (!kept.current || !range || (cell.x === range.to.x && cell.y === range.to.y)) return;
    select(range.from, cell, kept.current);
  }

  function step(event: KeyboardEvent) {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const to = cursor ? { x: cursor.x + way.x, y: cursor.y + way.y } : { x: 0, y: 0 };
    if (to.x < 0 || to.x >= all.width || !tileAt(to)) return;
    select(event.shiftKey ? (range?.from ?? cursor ?? to) : to, to);
  }

  const inSight = overlap(all, {
    x: Math.floor(scroll.x / cellWidth),
    y: Math.floor(scroll.y / cellHeight),
    width: Math.ceil(size.width / cellWidth) + 1,
    height: Math.ceil(size.height / cellHeight) + 1,
  });
  const mounted = rectCells(inSight).flatMap((cell) => {
    const tile = tileAt(cell);
    return tile ? [{ ...cell, tile }] : [];
  });
  const active = mounted.find(({ x, y }) => x === cursorX && y === cursorY);
  return (
    <div
      ref={scroller}
      className="palette"
      role="listbox"
      aria-label={`Tiles of ${tileset.data.name}`}
      aria-multiselectable
      aria-activedescendant={active && `${prefix}${active.tile.id}`}
      tabIndex={0}
      onKeyDown={step}
      onScroll={({ currentTarget }) =>
        setScroll({ x: currentTarget.scrollLeft, y: currentTarget.scrollTop })
      }
    >
      <div
        role="presentation"
        style={{ width: all.width * cellWidth, height: all.height * cellHeight }}
        onPointerDown={press}
        onPointerMove={drag}
        onLostPointerCapture={() => (kept.current = undefined)}
      >
        {mounted.map(({ x, y, tile }) => (
          <TileCard
            key={tile.id}
            id={`${prefix}${tile.id}`}
            tile={tile}
            selected={selected.has(tile.id)}
            named={!tileset.sheet || only !== undefined}
            left={x * cellWidth}
            top={y * cellHeight}
            widthPx={cellWidth}
            heightPx={cellHeight}
            captionPx={captionPx}
          />
        ))}
      </div>
    </div>
  );
}
