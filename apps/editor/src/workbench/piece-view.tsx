import {
  unionOf,
  type Furniture,
  type Rect,
  type Scene,
  type ScreenPoint,
  type Size,
} from '@isorama/scene';
import { useEffect, useRef, useState, type ComponentProps } from 'react';
import { middleOf, minus, plus, times } from '../geometry/plane';
import { plainContext, useStudio } from '../tiles/pictures';
import type { Mark } from '../toolbox/marks';
import { userOf } from '../tools/probes/dummy';
import { Pen } from '../viewport/pen';

export interface Framing {
  center: ScreenPoint;
  zoom: number;
}

/** Shows all of some pieces, and `margin` cells of ground around their anchor. */
export function framingOf(
  scene: Scene,
  pieces: readonly Furniture[],
  size: Size,
  margin = 0,
): Framing {
  const side = 1 + 2 * margin;
  const ground = scene.grid.screenBounds({ x: -margin, y: -margin, width: side, height: side });
  const cell = scene.grid.screenBounds({ x: 0, y: 0, width: 1, height: 1 });
  // Room for a figure, or for the built-in seat.
  const headroom = { ...cell, y: cell.y - cell.width / 2 };
  const boxes: Rect[] = pieces.flatMap(({ pictures }) => pictures.map(({ box }) => box));
  const all = [headroom, ...boxes].reduce(unionOf, ground);
  return {
    center: middleOf(all),
    zoom: 0.96 * Math.min(size.width / all.width, size.height / all.height),
  };
}

export const toWorld = ({ center, zoom }: Framing, { width, height }: Size, at: ScreenPoint) =>
  plus(center, times(minus(at, { x: width / 2, y: height / 2 }), 1 / zoom));

export interface PieceViewProps extends Omit<ComponentProps<'canvas'>, 'width' | 'height'> {
  scene: Scene;
  /** Keep it the same object while it is unchanged: each new one is drawn afresh. */
  piece: Furniture;
  size: Size;
  framing: Framing;
  /** Whether a figure uses it. */
  used?: boolean;
  /** Whether a piece with no pictures is the built-in seat, or nothing. */
  builtIn?: boolean;
  under?: readonly Mark[];
  over?: readonly Mark[];
}

/** A piece of furniture, drawn and sorted by the renderer that plays it. */
export function PieceView(props: PieceViewProps) {
  const { scene, piece, size, framing, used, builtIn, under = [], over = [], ...rest } = props;
  const studio = useStudio();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<HTMLCanvasElement>();
  const [width, height] = [size.width, size.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  const { zoom } = framing;
  const { x, y } = framing.center;

  useEffect(() => {
    if (width * height === 0) return;
    let wanted = true;
    const next = Object.assign(document.createElement('canvas'), { width, height });
    plainContext(next);
    const ghosts = {
      furniture: builtIn || piece.pictures.length > 0 ? [piece] : [],
      figures: used && piece.job !== 'none' ? [userOf(piece)] : [],
    };
    const view = { center: { x, y }, zoom: zoom * devicePixelRatio, ghosts, layers: false };
    void studio.snapshots.view(next, scene, view).then(() => wanted && setPicture(next));
    return () => void (wanted = false);
  }, [studio, scene, piece, used, builtIn, width, height, x, y, zoom]);

  useEffect(() => {
    const context = canvas.current && plainContext(canvas.current);
    if (!context) return;
    const middle = { x: size.width / 2, y: size.height / 2 };
    const pen = new Pen(context, {
      zoom,
      worldToScreen: (at) => plus(times(minus(at, { x, y }), zoom), middle),
    });
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    under.forEach((mark) => pen.mark(mark));
    if (picture) context.drawImage(picture, 0, 0, size.width, size.height);
    over.forEach((mark) => pen.mark(mark));
  });

  return <canvas ref={canvas} {...rest} {...{ width, height }} style={size} />;
}
