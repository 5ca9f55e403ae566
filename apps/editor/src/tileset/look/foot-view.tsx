import type { LookPictures } from '@isorama/render-iso';
import {
  lookTileProperties,
  readProperties,
  setProperty,
  type Look,
  type Point,
} from '@isorama/scene';
import { useCallback, useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { SceneTab } from '../../model';
import type { Camera, TilesetTab } from '../../model/tileset-tab';
import { ArtCanvas, type Paint } from '../sheet/art-canvas';
import { useImages } from '../sheet/use-images';
import { ZoomView, type ArtPointer, type Drag } from '../sheet/zoom-view';
import { onNextFrames, previewOf, shownClip, type Clock } from './preview';

const STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The frame of an action, and the foot in it. */
function frameOf(look: Look, action: string, direction: number) {
  const [first] = shownClip(look, action, direction).clip?.frames ?? [];
  const { tileWidth, tileHeight } = look.tileset.data;
  const { footX, footY } = look.values;
  const isOwnSize = footX === undefined && footY === undefined && first?.picture;
  const { width, height } = isOwnSize || { width: tileWidth, height: tileHeight };
  return { width, height, foot: { x: footX ?? width / 2, y: footY ?? height } };
}

/** The outline of a cell of the map that was last open, in the look's own pixels around its foot. */
function cellOutline({ editor }: TilesetTab, { values: { scale, gridWidth } }: Look): Point[] {
  const map = editor.state.getState().tabs.findLast((tab) => tab instanceof SceneTab)?.scene.map;
  const isDiamond =
    gridWidth || !map || map.orientation === 'isometric' || map.orientation === 'staggered';
  const { tileWidth = 64, tileHeight = 32 } = gridWidth
    ? { tileWidth: gridWidth, tileHeight: gridWidth / 2 }
    : (map ?? {});
  const [x, y] = [tileWidth / 2 / scale, tileHeight / 2 / scale];
  const corners = isDiamond
    ? [
        [0, -y],
        [x, 0],
        [0, y],
        [-x, 0],
      ]
    : [
        [-x, -y],
        [x, -y],
        [x, y],
        [-x, y],
      ];
  return corners.map(([cornerX, cornerY]) => ({ x: cornerX, y: cornerY }));
}

/** The chosen animation, large, on a cell of the map. A drag puts its foot there. */
export function FootView({
  tab,
  pictures,
  clock,
}: {
  tab: TilesetTab;
  pictures: LookPictures;
  clock: Clock;
}) {
  const preview = previewOf(tab);
  const { action, direction, team, picking } = useStore(preview);
  const [camera, setCamera] = useState<Camera>();
  const images = useImages();
  const { look } = pictures;
  const { width, height, foot } = frameOf(look, action, direction);
  const { x: footX, y: footY } = foot;
  const { clip } = shownClip(look, action, direction);
  const first = look.tileset.tile(clip?.tile.animation.at(0)?.tileId ?? clip?.tile.id ?? 0);
  const firstPixels = images(picking ? first?.image : undefined);

  const paint = useCallback<Paint>(
    (context) => {
      context.fillStyle = '#39404f';
      context.fillRect(0, 0, width, height);
      context.beginPath();
      for (const { x, y } of cellOutline(tab, look)) context.lineTo(footX + x, footY + y);
      context.closePath();
      Object.assign(context, {
        fillStyle: 'rgb(95 211 150 / 16%)',
        strokeStyle: 'rgb(95 211 150 / 70%)',
      });
      context.fill();
      context.stroke();
      const shot = { action, direction, team, timeMs: picking ? 0 : clock.timeMs };
      pictures.draw(context, { x: footX, y: footY }, shot, true);
    },
    [tab, look, pictures, clock, action, direction, team, picking, width, height, footX, footY],
  );
  const watch = useCallback(
    (redraw: (areas: undefined) => void) =>
      onNextFrames(clock, pictures, { action, direction, team }, () => redraw(undefined)),
    [clock, pictures, action, direction, team],
  );

  function setFoot({ x, y }: Point, merge?: object) {
    const { ref } = tab.tileset;
    const change = () =>
      tab.document.edit(
        'Set the foot',
        (tx) => {
          setProperty(tx, ref, 'footX', x, 'float');
          setProperty(tx, ref, 'footY', y, 'float');
        },
        { merge },
      );
    void tab.editor.attempt(change);
  }

  function pickColor({ x, y }: Point) {
    preview.setState({ picking: false });
    if (!first) return;
    const { offsetX, offsetY } = readProperties(lookTileProperties, first.properties).values;
    const at = [Math.floor(x - offsetX), Math.floor(y - offsetY)] as const;
    const [red, green, blue, alpha] =
      firstPixels?.getContext('2d')?.getImageData(...at, 1, 1).data ?? [];
    if (!alpha) return;
    const color = `#ff${[red, green, blue].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    const { ref } = tab.tileset;
    tab.document.edit('Set the tint’s colour', (tx) =>
      setProperty(tx, ref, 'tintColor', color, 'color'),
    );
  }

  function press(pointer: ArtPointer): Drag | undefined {
    if (pointer.secondary) return undefined;
    if (picking) return { end: () => pickColor(pointer) };
    const [
      gesture,
      {
        ref,
        data: { properties },
      },
    ] = [{}, tab.tileset];
    // The middle of an odd number of pixels is half way through one.
    const move = ({ x, y }: Point) =>
      setFoot(
        { x: Math.abs(x - width / 2) < 0.5 ? width / 2 : Math.round(x), y: Math.round(y) },
        gesture,
      );
    move(pointer);
    return {
      move,
      cancel: () =>
        tab.document.edit('Set the foot', (tx) => tx.set(ref, { properties }), { merge: gesture }),
    };
  }

  function nudge(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const now = {
      x: Number(tab.tileset.properties.value('footX') ?? footX),
      y: Number(tab.tileset.properties.value('footY') ?? footY),
    };
    setFoot({ x: now.x + step.x, y: now.y + step.y });
  }

  const margin = Math.max(width, height) / 4;
  return (
    <ZoomView
      label="Foot"
      bounds={{
        x: -margin,
        y: -margin / 2,
        width: width + 2 * margin,
        height: height + 1.5 * margin,
      }}
      camera={camera}
      onCamera={setCamera}
      onPress={press}
      onKeyDown={nudge}
      style={{ cursor: 'crosshair' }}
      hint={picking ? 'Click the colour to tint' : 'Drag to set the foot'}
    >
      {(view) => (
        <>
          <ArtCanvas {...{ view, paint, watch }} />
          <svg aria-hidden viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}>
            <g
              className="look-foot"
              transform={`translate(${footX} ${footY}) scale(${1 / view.zoom})`}
            >
              <circle r={6} />
              <path d="M-14 0H14M0 -14V14" />
            </g>
          </svg>
        </>
      )}
    </ZoomView>
  );
}
