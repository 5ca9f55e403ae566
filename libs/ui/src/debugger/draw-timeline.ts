import type { TimelineMark } from '@isorama/match';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { clockOf } from '../match/names';
import { laneHeightOf, outlineOf, type Lane, type Plot } from './lanes';

export const RULER_HEIGHT = 20;
type MarkKind = TimelineMark['kind'];
export const MARK_COLORS: Record<MarkKind, string> = {
  cast: '#f2c05c',
  order: '#c39bff',
  signal: '#5fd4e0',
  record: '#8fdc7a',
  link: '#ffa94d',
  death: '#ff8585',
};
/** Each kind has a shape as well as a colour: its corners, in pixels from its middle. */
// prettier-ignore
const MARK_SHAPES: Record<MarkKind, [x: number, y: number][]> = {
  cast: [[0, -4], [1, -4], [1, 4], [0, 4]],
  order: [[-4, 4], [0, -4], [4, 4]],
  signal: [[-4, -4], [4, -4], [0, 4]],
  record: [[-3, -3], [3, -3], [3, 3], [-3, 3]],
  link: [[-3, -4], [4, 0], [-3, 4]],
  death: [[-4, 0], [0, -4], [4, 0], [0, 4]],
};

/** The ticks at the timeline's left and right edges. */
export interface Span {
  from: number;
  to: number;
}

export interface TimelinePicture extends Span {
  lanes: Lane[];
  /** The last tick recorded. */
  end: number;
  width: number;
}

const RULER_STEPS = [1, 2, 5, 15, 30].concat(
  [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 14_400].map((s) => s * TICKS_PER_SECOND),
);
const LEAST_LABEL_GAP_PX = 70;
/** A longer span than this is marked in seconds, however wide the ruler is. */
const MOST_COUNTED_TICKS = 5 * TICKS_PER_SECOND;

type Context = CanvasRenderingContext2D;
type ToX = (tick: number) => number;

export function drawTimeline(context: Context, picture: TimelinePicture): void {
  const { from, to, end, width, lanes } = picture;
  const xOf: ToX = (tick) => ((tick - from) / (to - from)) * width;
  const height = lanes.reduce((sum, lane) => sum + laneHeightOf(lane), RULER_HEIGHT);
  context.font = "10.5px 'Inter Variable'";
  context.textBaseline = 'middle';
  context.fillStyle = '#171a22';
  context.fillRect(0, 0, xOf(end), height);

  const leastStep = to - from > MOST_COUNTED_TICKS ? TICKS_PER_SECOND : 1;
  const step =
    RULER_STEPS.find((ticks) => ticks >= leastStep && xOf(from + ticks) >= LEAST_LABEL_GAP_PX) ??
    to;
  for (let tick = Math.floor(from / step) * step; tick <= to; tick += step) {
    context.fillStyle = '#2c3240';
    context.fillRect(Math.round(xOf(tick)), 4, 1, height);
    context.fillStyle = '#8d97ab';
    const label = step < TICKS_PER_SECOND ? String(tick) : clockOf(tick);
    const left = xOf(tick) + 5;
    if (left >= 0 && left + context.measureText(label).width < width)
      context.fillText(label, left, 11);
  }

  context.translate(0, RULER_HEIGHT);
  for (const lane of lanes) {
    const laneHeight = laneHeightOf(lane);
    const right = Math.min(width + 1, xOf(Math.min(end, lane.until ?? end)));
    context.fillStyle = '#2c3240';
    context.fillRect(0, 0, width, 1);
    drawStays(context, lane, xOf, right);
    drawMarks(context, lane.marks ?? [], xOf, lane.stays ? laneHeight - 2 : laneHeight / 2);
    for (const plot of lane.plots ?? []) drawPlot(context, plot, xOf, right, laneHeight);
    context.translate(0, laneHeight);
  }
}

function drawStays(context: Context, { stays = [] }: Lane, xOf: ToX, lastX: number) {
  let drawnTo = -1;
  stays.forEach(({ tick, state, color }, index) => {
    const left = Math.max(0, xOf(tick));
    const right = Math.min(lastX, xOf(stays[index + 1]?.tick ?? Infinity));
    // Of the stays that share a pixel, only the first is drawn.
    if (right < Math.max(left, drawnTo)) return;
    drawnTo = Math.max(right, left + 1);
    context.fillStyle = color;
    context.fillRect(left, 2, Math.max(1, right - left - 0.5), 16);
    if (right - left < 24 || context.measureText(state).width + 8 > right - left) return;
    context.fillStyle = '#fff';
    context.fillText(state, left + 4, 10);
  });
}

function drawMarks(context: Context, marks: TimelineMark[], xOf: ToX, y: number) {
  for (const kind of Object.keys(MARK_SHAPES) as MarkKind[]) {
    context.beginPath();
    let lastX = -Infinity;
    for (const mark of marks) {
      const x = Math.round(xOf(mark.tick));
      if (mark.kind !== kind || Math.abs(x - lastX) < 2) continue;
      lastX = x;
      const [first, ...others] = MARK_SHAPES[kind];
      context.moveTo(x + first[0], y + first[1]);
      for (const corner of others) context.lineTo(x + corner[0], y + corner[1]);
    }
    context.fillStyle = MARK_COLORS[kind];
    context.fill();
  }
}

function drawPlot(context: Context, plot: Plot, xOf: ToX, lastX: number, height: number) {
  const yOf = (value: number) => height - 3 - (value / plot.max) * (height - 7);
  context.beginPath();
  for (const index of outlineOf(plot, xOf)) {
    context.lineTo(xOf(plot.ticks[index]), yOf(plot.values[index]));
  }
  const lastTickX = xOf(plot.ticks[plot.ticks.length - 1]);
  if (lastX > lastTickX) context.lineTo(lastX, yOf(plot.values[plot.values.length - 1]));
  context.strokeStyle = plot.color;
  context.lineWidth = 1.25;
  context.lineJoin = 'round';
  context.stroke();
}
