import { boundsOf, cornersOf } from '@isorama/scene';
import { figureOf } from '../../geometry/figures';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Gesture, Pointer, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { handleAt, handlesOf } from './handles';
import { highlightOf } from './highlight';
import { dragSelection, dragTest } from './move';
import { findAt, findInBox, type Found } from './picking';

/** What a click or a box adds to. A node inside an instance does not stand for all of that instance. */
function keptBy({ tab: { selection } }: Toolbox, pointer: Pointer): Iterable<number> {
  return (pointer.shift || pointer.ctrl) && !selection.parts ? selection.objects : [];
}

function clickOn(box: Toolbox, pointer: Pointer, found: Found | undefined) {
  if (found?.kind === 'unit') return box.view?.inspectUnit(found.id);
  const objects = new Set(keptBy(box, pointer));
  if (found && !objects.delete(found.id)) objects.add(found.id);
  box.tab.select({ objects });
}

function boxSelect(box: Toolbox, pressed: Pointer, found: Found | undefined): Gesture {
  const isDrag = dragTest(box, pressed);
  const areaTo = ({ at }: Pointer) => boundsOf([pressed.at, at]);
  return {
    move: (pointer) =>
      isDrag(pointer) ? { marks: [areaMark(cornersOf(areaTo(pointer)), COLORS.tool)] } : undefined,
    release(pointer) {
      if (!isDrag(pointer)) return clickOn(box, pressed, found);
      box.tab.select({ objects: [...keptBy(box, pressed), ...findInBox(box, areaTo(pointer))] });
    },
  };
}

/** The next of the things under the pointer, behind the one that is selected. */
function selectBehind(box: Toolbox, all: readonly Found[]) {
  const ids = all.filter(({ kind }) => kind === 'object').map(({ id }) => id);
  const current = ids.findIndex((id) => box.tab.selection.objects.has(id));
  if (ids.length > 0) box.tab.select({ objects: [ids[(current + 1) % ids.length]] });
}

/** Selects what a context menu here would be about, unless it already is. */
export function selectForMenu(box: Toolbox, { at }: Pointer): void {
  const ids = findAt(box, at).flatMap(({ kind, id }) => (kind === 'object' ? [id] : []));
  if (!ids.some((id) => box.tab.selection.objects.has(id))) {
    box.tab.select({ objects: ids.slice(0, 1) });
  }
}

export const selectTool: Tool = {
  hint: () => 'Click or drag a box to select · Shift: add · Alt+click: the one behind · Space: pan',
  standing: (box) => ({ marks: handlesOf(box).map(({ mark }) => mark) }),

  hover(box, { at }) {
    const handle = handleAt(box, at);
    if (handle) return { cursor: handle.cursor };
    const [found] = findAt(box, at);
    if (found?.kind !== 'object') return { cursor: found && 'pointer' };
    if (box.tab.selection.objects.has(found.id)) return { cursor: 'move' };
    const figure = figureOf(box.scene, found.id);
    if (!figure) return {};
    const { name, class: className } = figure.object;
    const paths = [highlightOf(box, figure)];
    const closed = figure.object.shape !== 'polyline';
    return {
      marks: [{ kind: 'lines', paths, closed, color: COLORS.hover }],
      status: name || className,
    };
  },

  press(box, pointer) {
    const handle = handleAt(box, pointer.at);
    if (handle) return handle.press(pointer);
    const all = findAt(box, pointer.at);
    if (pointer.alt) return dragSelection(box, pointer, undefined, () => selectBehind(box, all));
    const found = all.at(0);
    if (found?.kind !== 'object') return boxSelect(box, pointer, found);

    if (box.tab.selection.objects.has(found.id)) {
      return dragSelection(box, pointer, found.id, () => clickOn(box, pointer, found));
    }
    if (found.loosely) return boxSelect(box, pointer, found);
    clickOn(box, pointer, found);
    return dragSelection(box, pointer, found.id);
  },

  doubleClick(box, { at }) {
    const [found] = findAt(box, at);
    const figure = found?.kind === 'object' ? figureOf(box.scene, found.id) : undefined;
    if (figure?.object.type === 'Instance') void box.editor.run('instance.open');
    if (figure?.object.type === 'Furniture') void box.editor.run('furniture.edit');
  },
};
