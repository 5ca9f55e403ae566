import { boundsOf, cornersOf, outlineInTile, shapeSpaceOf, type Tile } from '@isorama/scene';
import { useCallback, useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { useEdits } from '../../inspector/use-edits';
import { cellUnder, groundOf, pathThrough } from '../ground';
import type { ModeProps } from '../mode';
import { ArtCanvas, type Paint } from '../sheet/art-canvas';
import { useImages } from '../sheet/use-images';
import { ZoomView, type ArtPointer } from '../sheet/zoom-view';
import { GroundLines } from '../standing';
import { cellAtPixel, cellOutline, footprintOf, isFurniture } from './footprint';
import { finishPolygon, FOOTPRINT_REACH, handlesOf, placeOf, pressOnTile } from './gestures';
import { changeShape, shapesStateOf } from './shape-edits';

const HANDLE_PX = 4;

/** One tile, large, with its shapes to draw and drag. */
export function TileView({ tab, tile, hint }: ModeProps & { tile: Tile; hint?: string }) {
  const store = shapesStateOf(tab);
  const { tool, shape: chosen, corners, camera } = useStore(store);
  const edit = useEdits(tab.document);
  const [pointer, setPointer] = useState<ArtPointer>();
  const ground = groundOf(tab.editor, tab.tileset);
  const space = shapeSpaceOf(tile);
  const image = useImages()(tile.image);
  const paint = useCallback<Paint>((context) => image && context.drawImage(image, 0, 0), [image]);

  const cell = cellUnder(tile, ground);
  const around = tool === 'footprint' ? 1 : 0;
  const bounds = boundsOf([
    ...cornersOf({ x: 0, y: 0, width: tile.width, height: tile.height }),
    { x: cell.x - around * cell.width, y: cell.y - around * cell.height },
    { x: cell.x + (1 + around) * cell.width, y: cell.y + (1 + around) * cell.height },
  ]);
  const selected = chosen === undefined ? undefined : tile.shapes.at(chosen);
  const handles = tool === 'select' && selected ? handlesOf(selected) : [];
  const drawing = [...corners, ...(pointer && corners.length > 0 ? [placeOf(tile, pointer)] : [])];

  function onKeyDown(event: KeyboardEvent) {
    const removes = event.key === 'Delete' || event.key === 'Backspace';
    if (event.key === 'Enter') finishPolygon(tab);
    else if (event.key === 'Escape')
      store.setState({ corners: [], tool: 'select', shape: undefined });
    else if (removes && corners.length > 0) store.setState({ corners: corners.slice(0, -1) });
    else if (removes && selected && chosen !== undefined) {
      edit('Remove shape', (tx) => changeShape(tx, tab.selectedTiles, chosen));
      store.setState({ shape: undefined });
    } else return;
    event.preventDefault();
  }

  return (
    <ZoomView
      label="Tile"
      {...{ bounds, camera, hint, onKeyDown }}
      style={{ cursor: tool === 'select' ? undefined : 'crosshair' }}
      onCamera={(next) => store.setState({ camera: next })}
      onPress={(at) => pressOnTile(tab, ground, at)}
      onHover={setPointer}
    >
      {(view) => {
        const viewBox = `${view.x} ${view.y} ${view.width} ${view.height}`;
        return (
          <>
            <svg aria-hidden viewBox={viewBox}>
              <rect className="tile-frame" width={tile.width} height={tile.height} />
              <GroundLines {...{ tile, ground }} reach={FOOTPRINT_REACH} />
            </svg>
            <ArtCanvas view={view} paint={paint} />
            <svg aria-hidden viewBox={viewBox}>
              {(isFurniture(tile) ? footprintOf(tile, ground) : []).map((one, index) => (
                <path
                  key={index}
                  className="tile-footprint"
                  d={pathThrough(cellOutline(tile, ground, one))}
                />
              ))}
              {tile.shapes.map((shape, index) => (
                <path
                  key={index}
                  className="tile-shape"
                  data-selected={shape === selected || undefined}
                  data-open={shape.shape === 'polyline' || undefined}
                  d={pathThrough(outlineInTile(space, shape), shape.shape !== 'polyline')}
                />
              ))}
              {tool === 'footprint' && pointer && (
                <path
                  className="sheet-hover"
                  d={pathThrough(cellOutline(tile, ground, cellAtPixel(tile, ground, pointer)))}
                />
              )}
              {drawing.length > 0 && (
                <path
                  className="tile-shape"
                  data-selected
                  d={pathThrough(drawing.map(space.toPixel))}
                />
              )}
              {[...handles, ...corners.map((at) => ({ at, minor: false }))].map((handle, index) => {
                const { x, y } = space.toPixel(handle.at);
                const radius = (handle.minor ? HANDLE_PX * 0.6 : HANDLE_PX) / view.zoom;
                return <circle key={index} className="tile-handle" cx={x} cy={y} r={radius} />;
              })}
            </svg>
          </>
        );
      }}
    </ZoomView>
  );
}
