import { RARITY_COLORS, teamColor, type Stage } from '@isorama/render-iso';
import { gridsOf, type LevelGrid, type TilePoint } from '@isorama/sim-core/level';
import { useEffect, useRef, type PointerEvent } from 'react';
import { floorInView, type MatchView } from './match-state';
import { useMatch, type MatchProps } from './use-match';

const WIDTH = 192;
const HEIGHT = 120;
const FRAME_INSET = 2.5;
/** How much of an endless world it shows, from the middle to the side. */
const REACH_UNITS = 5000;
/** Open, slow and solid cells and gaps, as `ImageData` holds them on a little-endian machine. */
const CELL_COLORS = [0xff3e3630, 0xff3a6274, 0xff8c817a, 0];
/** Of the floors under the one in view. */
const BELOW_OPACITY = 0.3;

const pictures = new WeakMap<LevelGrid, OffscreenCanvas>();

function pictureOf(width: number, height: number, colorAt: (index: number) => number) {
  const canvas = new OffscreenCanvas(width, height);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = colorAt(index);
  // Off the GPU, since it is drawn from in software, and must outlast a reset of that.
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** From tiles to the minimap's pixels, turned as the stage turns them. */
function projectionOf({ grid, frame, player }: MatchView, stage: Stage | undefined): DOMMatrix {
  const [origin, east] = [0, 1].map((x) => stage?.camera.groundToScreen({ x, y: 0 }));
  const squareOn = origin !== undefined && origin.y === east?.y;
  const reach = REACH_UNITS / frame.tileUnits;
  const roams = player?.unit && Math.max(grid.width, grid.height) > reach * 0.9;
  const middle =
    roams && player.unit
      ? { x: player.unit.x / frame.tileUnits, y: player.unit.y / frame.tileUnits }
      : { x: grid.x + grid.width / 2, y: grid.y + grid.height / 2 };
  const [width, height] = roams ? [reach, reach] : [grid.width, grid.height];
  const scale = squareOn ? Math.min(WIDTH / width, HEIGHT / height) : WIDTH / (width + height);
  const turn = squareOn ? [1, 0, 0, 1] : [1, 0.5, -1, 0.5];
  return new DOMMatrix([...turn, WIDTH / 2, HEIGHT / 2])
    .scale(scale * 0.96)
    .translate(-middle.x, -middle.y);
}

function draw(
  context: CanvasRenderingContext2D,
  view: MatchView,
  floor: number,
  stage: Stage | undefined,
) {
  const { frame, reports } = view;
  const toMap = projectionOf(view, stage);
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);

  context.save();
  context.transform(toMap.a, toMap.b, toMap.c, toMap.d, toMap.e, toMap.f);
  for (const { floor: number, grid } of gridsOf(view)) {
    if (number > floor || grid.cells.length === 0) continue;
    const ground =
      pictures.get(grid) ?? pictureOf(grid.width, grid.height, (at) => CELL_COLORS[grid.cells[at]]);
    pictures.set(grid, ground);
    context.globalAlpha = number < floor ? BELOW_OPACITY : 1;
    context.drawImage(ground, grid.x, grid.y);
  }
  const explored = reports.find(({ subject }) => subject === frame.player)?.explored;
  if (explored?.seen.length) {
    const { x, y, width, height, squareTiles, seen } = explored;
    const tint = pictureOf(width, height, (at) => (seen[at] ? 0x38ffab6c : 0));
    context.globalCompositeOperation = 'source-atop';
    context.drawImage(tint, x, y, width * squareTiles, height * squareTiles);
  }
  context.restore();

  const dot = (x: number, y: number, size: number, color: string) => {
    context.fillStyle = color;
    const [left, top] = [toMap.a * x + toMap.c * y + toMap.e, toMap.b * x + toMap.d * y + toMap.f];
    context.fillRect(left - size / 2, top - size / 2, size, size);
  };
  for (const { x, y, team, floor: on = 0 } of frame.buildings)
    if (on === floor) dot(x, y, 6, teamColor(team));
  const { count, id, x, y, team, rarity, health, floor: floors } = frame.units;
  for (let index = 0; index < count; index++) {
    if (health[index] <= 0 || (floors?.[index] ?? 0) !== floor) continue;
    const color = rarity[index] ? RARITY_COLORS[rarity[index]] : teamColor(team[index]);
    dot(x[index], y[index], count > 1000 ? 1 : 2.5, color);
  }
  const player = id.indexOf(frame.player ?? -1);
  const isHere = (floors?.[player] ?? 0) === floor;
  if (player >= 0) dot(x[player], y[player], 4, isHere ? '#fff' : '#fff6');

  if (!stage) return;
  const { camera } = stage;
  const cornerAt = (corner: TilePoint) =>
    toMap.transformPoint(camera.screenToGround(corner, floor));
  const [from, to] = [cornerAt({ x: 0, y: 0 }), cornerAt({ x: camera.width, y: camera.height })];
  context.strokeStyle = 'rgb(255 255 255 / 45%)';
  // Held within the minimap, or a wide view would leave two stray lines.
  const [left, top] = [Math.max(from.x, FRAME_INSET), Math.max(from.y, FRAME_INSET)];
  const [right, bottom] = [
    Math.min(to.x, WIDTH - FRAME_INSET),
    Math.min(to.y, HEIGHT - FRAME_INSET),
  ];
  if (left < right && top < bottom) context.strokeRect(left, top, right - left, bottom - top);
}

/** The floor in view and its units, small. With a stage, it frames the view, and a click moves that. */
export function Minimap({ match, stage }: MatchProps & { stage?: Stage }) {
  const view = useMatch(match, (state) => state.view);
  const floor = useMatch(match, floorInView);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    // In software: it is small, and ten thousand dots would be as many GPU commands.
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!context || !view) return;
    draw(context, view, floor, stage);
    return stage?.camera.onChange(() => match.running || draw(context, view, floor, stage));
  }, [match, view, floor, stage]);

  function lookAt({ buttons, nativeEvent: { offsetX, offsetY } }: PointerEvent) {
    if (!buttons || !view || !stage) return;
    match.follow(undefined);
    const toTiles = projectionOf(view, stage).inverse();
    const { x, y } = toTiles.transformPoint({ x: offsetX, y: offsetY });
    stage.camera.centerOnGround({ x, y, floor });
  }

  return (
    <canvas
      ref={canvas}
      className="hud-card minimap"
      role="img"
      aria-label="Minimap"
      width={WIDTH * devicePixelRatio}
      height={HEIGHT * devicePixelRatio}
      style={{ width: WIDTH, height: HEIGHT, pointerEvents: stage ? 'auto' : 'none' }}
      onPointerDown={lookAt}
      onPointerMove={lookAt}
    />
  );
}
