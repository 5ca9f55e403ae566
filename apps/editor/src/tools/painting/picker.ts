import { Region } from '@isorama/scene';
import type { CellRect } from '../../geometry/lattice';
import { stampOf } from '../../geometry/stamp';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Gesture, Pointer, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { pickUp } from '../areas/stamp-tool';
import { cellMark, wholeSurfaceOf } from './inking';

const MAX_SIDE = 4096;

export const sizeText = ({ width, height }: CellRect) => `${width} × ${height}`;

/** Whether a rectangle is more than one edit may cover. If so, tells the user. */
export function tooLarge(box: Toolbox, rect: CellRect): boolean {
  if (rect.width * rect.height <= MAX_SIDE * MAX_SIDE) return false;
  box.editor.output.warn(
    `${sizeText(rect)} cells is too many at once. The most is ${MAX_SIDE} × ${MAX_SIDE}.`,
  );
  return true;
}

/** Makes the tiles under a drag the stamp. With Shift, that is all on the layers in view. */
export function captureTiles(box: Toolbox, pressed: Pointer): Gesture {
  const surface = wholeSurfaceOf(box);
  return {
    move({ at }) {
      const rect = surface.rectBetween(pressed.at, at);
      return { marks: [areaMark(surface.borderOf(rect), COLORS.good)], status: sizeText(rect) };
    },
    release({ at }) {
      const rect = surface.rectBetween(pressed.at, at);
      if (tooLarge(box, rect)) return;
      if (pressed.shift) return void box.editor.attempt(() => pickUp(box, Region.ofRect(rect)));
      const stamp = surface.capture(rect);
      if (stamp) box.set({ ink: { kind: 'stamp', stamp } });
      else
        box.editor.output.log(
          `There are no tiles there on "${surface.layer?.name ?? 'this map'}".`,
        );
    },
  };
}

export const pickerTool: Tool = {
  hint: () =>
    'Click a tile on any layer · Drag: a stamp from the current layer, with Shift from all',
  takesSecondary: true,
  hover: (box, { at }) => ({ marks: [cellMark(wholeSurfaceOf(box), at)], cursor: 'crosshair' }),
  press(box, pressed) {
    const capture = captureTiles(box, pressed);
    return {
      move: capture.move,
      release(pointer) {
        const { width, height } = wholeSurfaceOf(box).rectBetween(pressed.at, pointer.at);
        const seen = box.view?.pick(pointer.at).find((hit) => hit.kind === 'tile');
        if (pressed.shift) return capture.release?.(pointer);
        if (seen && width * height <= 1) {
          box.tab.setLayer(seen.layerId);
          box.set({ ink: { kind: 'stamp', stamp: stampOf([{ x: 0, y: 0, gid: seen.gid }]) } });
        } else capture.release?.(pointer);
        if (box.settings.ink) box.set({ tool: 'brush' });
      },
    };
  },
};
