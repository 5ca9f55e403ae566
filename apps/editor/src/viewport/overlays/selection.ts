import { visibleFigures } from '../../geometry/figures';
import { touching } from '../../geometry/plane';
import { COLORS } from '../../toolbox/marks';
import { furnitureMarks, highlightOf } from '../../tools/objects/highlight';
import { rangeMarks } from '../../tools/objects/ranges';
import { ringMarks } from '../../tools/objects/ring-handles';
import { drawCrowd, MOST_DETAILED } from './gizmos';
import type { Overlay } from './overlay';

/** Ranges, rings and footprints are drawn only for a selection this small. */
const MOST_EXPLAINED = 12;

export const selectionOverlay: Overlay = {
  id: 'selection',
  draw({ pen, box, scene, visible, playing }) {
    const { objects } = box.tab.selection;
    if (objects.size === 0 || box.painting) return;
    const figures = visibleFigures(box.tab, scene)
      .flatMap((layer) => layer.figures.filter(({ object }) => objects.has(object.id)))
      // During a match a unit is wherever it has walked to.
      .filter(({ object }) => !(playing && object.type === 'Unit'));
    for (const figure of figures.length <= MOST_EXPLAINED ? figures : []) {
      const marks = [...rangeMarks(figure), ...ringMarks(figure, true), ...furnitureMarks(figure)];
      marks.forEach((mark) => pen.mark(mark));
    }
    const shown =
      figures.length <= MOST_EXPLAINED
        ? figures
        : figures.filter(({ bounds }) => touching(visible, bounds));
    if (shown.length > MOST_DETAILED) return drawCrowd(pen, shown, COLORS.selection);
    for (const closed of [true, false]) {
      const paths = shown
        .filter(({ object }) => closed === (object.shape !== 'polyline'))
        .map((figure) => highlightOf(box, figure));
      pen.mark({ kind: 'lines', paths, closed, color: COLORS.selection, widthPx: 1.5 });
    }
  },
};
