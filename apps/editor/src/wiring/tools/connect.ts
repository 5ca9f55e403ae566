import type { SceneObject, ScreenPoint } from '@isorama/scene';
import { titleOf } from '../../model/names';
import type { Pair } from '../../model/wire';
import { labelOfWire, wiringOf } from '../../nodes/wiring';
import { arrowMarks } from '../../toolbox/arrow-marks';
import { COLORS } from '../../toolbox/marks';
import type { Pointer, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dragTest } from '../../tools/objects/move';
import { isSource, join, pairsOf, selectNode } from '../pairs';
import { unknownTerminalsNote } from '../unknown-terminals';
import { choicesPreview, nodeAt, outlineMark } from './node-at';

/** Makes a wire, and shows it in the Signals dock. */
export function connect(box: Toolbox, pair: Pair): void {
  box.set({ offer: undefined });
  join(box.scene, pair);
  selectNode(box.tab, pair.from.key);
  box.editor.showPanel.emit('signals');
}

/** Makes the only pair at once, or else lets the user choose. */
export function offer(box: Toolbox, pairs: readonly Pair[], at: ScreenPoint): void {
  if (pairs.length === 1) connect(box, pairs[0]);
  else box.set({ offer: { pairs, at } });
}

function dragFrom(box: Toolbox, from: SceneObject, pressed: Pointer) {
  const wiring = wiringOf(box.scene);
  const isDrag = dragTest(box, pressed);
  const pairsTo = (to: SceneObject) => (to.key === from.key ? [] : pairsOf(wiring, from, to));
  const targetAt = (at: ScreenPoint) => nodeAt(box, at, (to) => pairsTo(to).length > 0);
  const targets = wiring.objects.filter((to) => pairsTo(to).length > 0);
  const { marks = [], figures } = choicesPreview(box, targets);
  return {
    move(pointer: Pointer) {
      if (!isDrag(pointer)) return undefined;
      const to = targetAt(pointer.at);
      const end = to && to.type !== 'Route' ? wiring.placeOf(to) : pointer.at;
      const label = to && labelOfWire(pairsTo(to)[0]);
      const arrow = { from: wiring.placeOf(from), to: end, color: COLORS.tool, label };
      return {
        marks: [
          ...marks,
          ...(to ? [outlineMark(box, to)] : []),
          ...arrowMarks(arrow, box.reach(1)),
        ],
        figures,
        cursor: 'crosshair',
        status: to && `${titleOf(from)} to ${titleOf(to)}`,
      };
    },
    release(pointer: Pointer) {
      if (!isDrag(pointer)) {
        selectNode(box.tab, from.key);
        return box.editor.showPanel.emit('signals');
      }
      const to = targetAt(pointer.at);
      if (to) return offer(box, pairsTo(to), pointer.at);
      const other = nodeAt(
        box,
        pointer.at,
        ({ key, type }) => key !== from.key && type !== 'Instance',
      );
      if (other) box.editor.output.warn(refusalOf(box, from, other));
    },
  };
}

function refusalOf(box: Toolbox, from: SceneObject, to: SceneObject): string {
  const isWired = wiringOf(box.scene)
    .outOf(from.key)
    .some((wire) => wire.to?.key === to.key);
  return isWired
    ? `${titleOf(from)} is already connected to ${titleOf(to)}.`
    : (unknownTerminalsNote(from, to) ??
        `${titleOf(from)} has no signal that ${titleOf(to)} has an action for.`);
}

export const connectTool: Tool = {
  crossesFloors: true,
  hint: () => 'Drag from a node to the one that it acts on, or from a unit to its route or variant',

  standing(box) {
    const wiring = wiringOf(box.scene);
    const { pairs: [pair] = [], at } = box.settings.offer ?? {};
    if (at) {
      const [from, to] = [pair.from, pair.to].map((object) => wiring.placeOf(object));
      return { marks: arrowMarks({ from, to, color: COLORS.tool }, box.reach(1)) };
    }
    const parts = wiring.objects.filter((object) => object.key.includes('/') && isSource(object));
    return box.dragging ? {} : { figures: choicesPreview(box, parts).figures };
  },

  hover(box, { at }) {
    const node = nodeAt(box, at, isSource);
    if (!node) return {};
    return { marks: [outlineMark(box, node)], cursor: 'crosshair', status: titleOf(node) };
  },

  press(box, pointer) {
    box.set({ offer: undefined });
    const from = nodeAt(box, pointer.at, isSource);
    if (from) return dragFrom(box, from, pointer);
    const other = nodeAt(box, pointer.at, ({ type }) => type !== 'Instance');
    if (!other) return undefined;
    selectNode(box.tab, other.key);
    const note = unknownTerminalsNote(other);
    if (note) box.editor.output.notice(note, { topic: 'unknown-terminals' });
    return undefined;
  },
};
