import { NEVER, type Order, type OrderGrid } from '@isorama/progress';
import type { Scene } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { KeyRound } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { stackOf, type SceneTab } from '../model';
import { useToolbox } from '../toolbox/use-toolbox';
import { isShown, type Overlay } from '../viewport/overlays/overlay';
import type { Screen } from '../viewport/screen';
import { orders, useOrderOf } from './order';
import './progress.css';

/** Stages next to each other differ in lightness too. Red is kept for what never opens. */
const STAGE_COLORS = [
  [70, 210, 140],
  [70, 140, 255],
  [245, 215, 70],
  [180, 110, 250],
  [70, 220, 230],
  [250, 150, 60],
  [240, 150, 210],
];
const NEVER_COLOR = [240, 60, 60];
const ALPHA = 120;
const STAGES_LISTED = 12;
/** With more numbers than this in view, they would hide the level. */
const MOST_LABELS = 400;

const rgbOf = (stage: number) =>
  stage === NEVER ? NEVER_COLOR : STAGE_COLORS[(stage - 1) % STAGE_COLORS.length];
const cssOf = (stage: number) => `rgb(${rgbOf(stage).join(' ')})`;

const pictures = new WeakMap<OrderGrid, OffscreenCanvas>();

function pictureOf(order: OrderGrid): OffscreenCanvas {
  const known = pictures.get(order);
  if (known) return known;
  const { width, height, cells } = order;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const stages = [NEVER, ...STAGE_COLORS.map((_, index) => index + 1)];
  const tints = new Uint32Array(
    Uint8Array.from(stages.flatMap((stage) => [...rgbOf(stage), ALPHA])).buffer,
  );
  cells.forEach((stage, index) => {
    if (stage !== 0)
      pixels[index] = tints[stage === NEVER ? 0 : 1 + ((stage - 1) % STAGE_COLORS.length)];
  });
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  pictures.set(order, canvas);
  return canvas;
}

function Legend({ screen, tab }: { screen: Screen; tab: SceneTab }) {
  useOrderOf(screen.editor, tab.scene);
  const { order = 'Working it out…' } = useStore(orders);
  useEffect(() => screen.redraw(), [screen, order]);
  return (
    <section className="progress-legend" aria-label="Order of opening">
      <h3>Order of opening</h3>
      {typeof order === 'string' ? <p>{order}</p> : <Stages order={order} />}
    </section>
  );
}

function Stages({ order: { stages, rooms, shut } }: { order: Order }) {
  const row = (stage: number, text: string) => (
    <li key={stage} title={text}>
      <b style={{ background: cssOf(stage) }}>{stage === NEVER ? '×' : stage}</b>
      <span>{text}</span>
    </li>
  );
  const hasNever = shut.length > 0 || rooms.some(({ stage }) => stage === NEVER);
  return (
    <ol>
      {stages
        .slice(0, STAGES_LISTED)
        .map((doors, index) =>
          row(
            index + 1,
            doors.length > 0 && index > 0
              ? `Past ${doors.join(', ')}`
              : `From ${index > 0 ? 'an entrance' : 'the start'}`,
          ),
        )}
      {stages.length > STAGES_LISTED && <li>…and so on to {stages.length}</li>}
      {hasNever && row(NEVER, 'Never opens')}
    </ol>
  );
}

function Layer(props: { screen: Screen; tab: SceneTab }) {
  const { preferences } = useToolbox(props.tab);
  const isPlaying = useStore(props.screen.editor.play.state, (play) => play.tab === props.tab);
  return isShown(progressOverlay, preferences) && !isPlaying ? <Legend {...props} /> : null;
}

function orderOf(scene: Scene): Order | undefined {
  const { order, scene: surveyed } = orders.getState();
  return surveyed === scene && typeof order === 'object' ? order : undefined;
}

/** Colours the level by the order in which it opens. */
export const progressOverlay: Overlay = {
  id: 'progress',
  toggle: { title: 'Order of Opening', icon: KeyRound },
  layer: Layer,
  wash({ scene }, floor) {
    const order = orderOf(scene);
    const area = floor === 0 ? order : order?.floors.find((one) => one.floor === floor);
    return area?.cells.length ? { area, picture: pictureOf(area) } : undefined;
  },
  draw({ pen, box, scene, visible }) {
    const order = orderOf(scene);
    if (!order) return;
    const label = (at: TilePoint, text: string, stage: number) => ({
      at: stackOf(scene).lift(scene.ground.toScreen(at), at.floor),
      floor: at.floor ?? 0,
      text,
      stage,
    });
    const labels = [
      ...order.rooms.map((room) =>
        label(room, room.stage === NEVER ? 'never' : `${room.stage}`, room.stage),
      ),
      ...order.shut.map((door) => label(door, '× never opens', NEVER)),
    ].filter(
      ({ at: { x, y }, floor }) =>
        box.tab.facesFloor(floor) &&
        x >= visible.x &&
        y >= visible.y &&
        x <= visible.x + visible.width &&
        y <= visible.y + visible.height,
    );
    for (const { at, text, stage } of labels.length > MOST_LABELS ? [] : labels)
      pen.label(at, text, stage === NEVER ? '#ff9c9c' : cssOf(stage));
  },
};
