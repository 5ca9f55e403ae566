import { tilesTouchedBy, type Rect, type Tile } from '@isorama/scene';
import { useCallback, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeTile } from '../../model/tile-names';
import type { TilesetTab } from '../../model/tileset-tab';
import { ArtCanvas, type ArtCanvasProps, type Paint } from './art-canvas';
import { SheetLayout, standingIn } from './layout';
import { selectByDrag, selectByKey } from './selecting';
import { useImages } from './use-images';
import { ZoomView, type ArtPointer, type Drag, type View } from './zoom-view';

export interface SheetProps {
  tab: TilesetTab;
  /**
   * Draws over one tile, inside `rect`, which is where its picture is. After an edit only the tiles
   * that it touched are drawn again, and all are when this is another function: keep it stable.
   */
  paintTile?(context: CanvasRenderingContext2D, tile: Tile, rect: Rect, zoom: number): void;
  /** Takes the place of selecting. */
  onPress?(pointer: ArtPointer, layout: SheetLayout): Drag | undefined;
  /** SVG in the sheet's pixels, in place of the frame around the tile under the pointer. */
  hover?(pointer: ArtPointer, layout: SheetLayout): ReactNode;
  hint?: ReactNode;
}

const SELECT_HINT = 'Drag, Ctrl+click or Shift+click for several · Wheel: zoom · Right drag: pan';
/** Past this many changed tiles, drawing everything once is quicker. */
const MOST_AREAS = 48;

/** A tileset's tiles, to zoom into and to select from. */
export function Sheet({ tab, paintTile, onPress, hover, hint = SELECT_HINT }: SheetProps) {
  const { camera, selected } = useStore(tab.state);
  const layout = useLayout(tab);
  const images = useImages();
  const [pointer, setPointer] = useState<ArtPointer>();
  const inSight = useRef<View>(undefined);

  const paintArt = useCallback<Paint>(
    (context, area) => {
      const { tileset } = tab;
      const { width, height } = layout.bounds;
      const ids = layout.idsTouching(area);
      context.fillStyle = '#39404f';
      if (tileset.sheet) context.fillRect(0, 0, width, height);
      const sheet = images(tileset.sheet);
      if (sheet) context.drawImage(sheet, 0, 0, width, height);
      context.strokeStyle = 'rgb(15 17 22 / 55%)';
      for (const id of ids) {
        const [tile, cell] = [tileset.tile(id), layout.rectOf(id)];
        if (!tile) continue;
        const rect = standingIn(cell, tile);
        if (!tileset.sheet) {
          context.fillRect(cell.x, cell.y, cell.width, cell.height);
          const image = images(tile.image);
          if (image) context.drawImage(image, rect.x, rect.y, rect.width, rect.height);
        } else if (cell.width * area.zoom >= 6) {
          context.strokeRect(cell.x, cell.y, cell.width, cell.height);
        }
      }
      for (const id of paintTile ? ids : []) {
        const tile = tileset.tile(id);
        if (tile) paintTile?.(context, tile, standingIn(layout.rectOf(id), tile), area.zoom);
      }
    },
    [tab, layout, images, paintTile],
  );

  const watch = useCallback<NonNullable<ArtCanvasProps['watch']>>(
    (redraw) =>
      tab.document.subscribe(({ ops }) => {
        const ids = tilesTouchedBy(ops);
        redraw(ids && ids.size <= MOST_AREAS ? [...ids].map((id) => layout.rectOf(id)) : undefined);
      }),
    [tab, layout],
  );

  const paintSelection = useCallback<Paint>(
    (context, { zoom }) => {
      Object.assign(context, { fillStyle: 'rgb(108 171 255 / 22%)', strokeStyle: '#6cabff' });
      const line = (context.lineWidth = (selected.length > 256 ? 1 : 2) / zoom);
      for (const id of selected) {
        if (layout.idIn(layout.cellOf(id)) !== id) continue;
        const { x, y, width, height } = layout.rectOf(id);
        context.fillRect(x, y, width, height);
        context.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
      }
    },
    [layout, selected],
  );

  function onKeyDown(event: KeyboardEvent) {
    const id = onPress ? undefined : selectByKey(tab, layout, event);
    if (id === undefined || !camera || !inSight.current) return;
    const [{ x, y, width, height }, view] = [layout.rectOf(id), inSight.current];
    const shift = (from: number, length: number, start: number, room: number) =>
      Math.min(0, from - start) + Math.max(0, from + length - start - room);
    const moved = {
      x: camera.x + shift(x, width, view.x, view.width),
      y: camera.y + shift(y, height, view.y, view.height),
    };
    tab.state.setState({ camera: { ...camera, ...moved } });
  }

  const hovered = pointer && tab.tileset.tile(layout.idAt(pointer) ?? -1);
  return (
    <ZoomView
      label="Sheet"
      bounds={layout.bounds}
      camera={camera}
      onCamera={(next) => tab.state.setState({ camera: next })}
      onPress={(at) => (onPress ? onPress(at, layout) : selectByDrag(tab, layout, at))}
      onHover={setPointer}
      onKeyDown={onKeyDown}
      hint={hovered && !onPress ? describeTile(hovered).join(' · ') : hint}
    >
      {(view) => {
        inSight.current = view;
        return (
          <>
            <ArtCanvas view={view} paint={paintArt} watch={watch} />
            {!onPress && <ArtCanvas view={view} paint={paintSelection} />}
            <svg aria-hidden viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}>
              {pointer && hover?.(pointer, layout)}
              {hovered && !hover && <rect className="sheet-hover" {...layout.rectOf(hovered.id)} />}
            </svg>
          </>
        );
      }}
    </ZoomView>
  );
}

/** The same object for as long as no tile moves. */
function useLayout(tab: TilesetTab): SheetLayout {
  const fresh = new SheetLayout(tab.tileset);
  const [kept, keep] = useState(fresh);
  if (fresh.key === kept.key) return kept;
  keep(fresh);
  return fresh;
}
