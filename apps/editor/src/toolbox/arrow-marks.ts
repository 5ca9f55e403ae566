import type { Rect, ScreenPoint } from '@isorama/scene';
import { distance, minus, plus, times, touching, turned } from '../geometry/plane';
import type { Mark } from './marks';

export interface Arrow {
  from: ScreenPoint;
  to: ScreenPoint;
  color: string;
  label?: string;
  dashed?: boolean;
  widthPx?: number;
}

const STEPS = 14;
/** The share of its length by which an arrow bows, so that one each way can be told apart. */
const BOW = 0.12;
const GAP_PX = 13;
const HEAD_PX = 8;
const LOOP_PX = 16;
const LABEL_STEPS = [7, 5, 9, 4, 10, 3, 11];
const LABEL_PX = 16;
const LETTER_PX = 5.8;

/** The two barbs of an arrow's head, which points away from `behind`. */
export function headAt(tip: ScreenPoint, behind: ScreenPoint, length: number): ScreenPoint[] {
  const back = times(minus(behind, tip), length / (distance(behind, tip) || 1));
  return [plus(tip, turned(back, 28)), tip, plus(tip, turned(back, -28))];
}

function curveOf({ from, to }: Arrow, pixel: number): ScreenPoint[] {
  const length = distance(from, to);
  const along = (place: (share: number) => ScreenPoint) =>
    Array.from({ length: STEPS + 1 }, (_, step) => place(step / STEPS));
  if (length < pixel) {
    const radius = { x: 0, y: LOOP_PX * pixel };
    return along((share) => plus(minus(from, radius), turned(radius, 50 + 260 * share)));
  }
  const gap = Math.min(0.3, (GAP_PX * pixel) / length);
  const span = minus(to, from);
  return along((share) => {
    const part = gap + (1 - 2 * gap) * share;
    const bow = times(turned(span, -90), 4 * BOW * part * (1 - part));
    return plus(plus(from, times(span, part)), bow);
  });
}

/** The first place along a curve at which a label covers none that is `taken`, which it joins. */
function placeLabel(label: string, curve: readonly ScreenPoint[], pixel: number, taken: Rect[]) {
  const [width, height] = [(label.length * LETTER_PX + 10) * pixel, LABEL_PX * pixel];
  const boxAt = ({ x, y }: ScreenPoint) => ({ x: x - width / 2, y: y - height / 2, width, height });
  const at = LABEL_STEPS.map((step) => curve[step]).find(
    (place) => !taken.some((box) => touching(box, boxAt(place))),
  );
  if (at) taken.push(boxAt(at));
  return at;
}

/** `pixel` is the length of one of the monitor's, in the map. A label that finds no room is left out. */
export function arrowMarks(arrow: Arrow, pixel: number, taken: Rect[] = []): Mark[] {
  const { color, label, dashed, widthPx } = arrow;
  const curve = curveOf(arrow, pixel);
  const head = headAt(curve[STEPS], curve[STEPS - 1], HEAD_PX * pixel);
  const at = label && placeLabel(label, curve, pixel, taken);
  return [
    { kind: 'lines', paths: [curve], color, dashed, widthPx },
    { kind: 'lines', paths: [head], color, closed: true, fill: 1, widthPx },
    ...(at ? [{ kind: 'text', at, text: label, color } as const] : []),
  ];
}
