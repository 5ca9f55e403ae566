import { InputError } from '@isorama/sim-core/error';
import {
  ArrowDownToLine,
  ArrowUpToLine,
  Box,
  Building2,
  ChevronDown,
  ChevronUp,
  Cog,
  ListEnd,
  ListStart,
  TriangleRight,
  WavesLadder,
} from 'lucide-react';
import { editName, unlockedFigures } from '../geometry/figures';
import type { Action } from '../model';
import { groupBy } from '../model/group-by';
import { readyArt } from '../nodes/floor-art';
import { addFloor, moveToFloor } from '../nodes/floor-edits';
import { ICONS } from '../nodes/node-icon';
import { boxAction, MAP_PANELS, type BoxAction } from '../toolbox/box-action';
import { STAIRS_KINDS, type Settings, type StairsKind } from '../toolbox/settings';
import type { Toolbox } from '../toolbox/toolbox';
import { hasObjects } from '../tools/clipboard';

/** Shows a floor over those below it, or with undefined all of them. */
export function showFloor(box: Toolbox, floor: number | undefined): void {
  const { tab, scene } = box;
  if (!maySwitch(box)) return;
  tab.setFloor(floor ?? tab.floor, floor === undefined ? 'all' : 'cut');
  // No key may act on what has been left behind, unless a tool is joining it to something here.
  if (floor === undefined || box.dragging || box.settings.picking) return;
  const { objects, layers, parts } = tab.selection;
  const isLeft =
    [...objects].some((id) => !parts && scene.floors.ofObject(id) !== floor) ||
    [...layers].some((id) => scene.floors.ofLayer({ id }) !== floor);
  if (isLeft) tab.select({});
}

/** A stroke stays on the floor where it began. */
const maySwitch = (box: Toolbox) => !box.dragging || !!box.tool.crossesFloors;

function step(box: Toolbox, way: 1 | -1): void {
  const { tab, stack } = box;
  const next = stack.beside(tab.floor, way)?.number;
  showFloor(box, next ?? tab.floor);
}

function add(box: Toolbox, way: 1 | -1): void {
  let floor = box.tab.floor + way;
  while (box.stack.get(floor)) floor += way;
  box.edit(`Add floor ${floor}`, (tx) => addFloor(tx, floor));
  showFloor(box, floor);
}

function moveSelection(box: Toolbox, way: 1 | -1): void {
  const { tab, scene } = box;
  const figures = unlockedFigures(scene, tab.selection.objects);
  if (figures.length === 0) throw new InputError('What is selected is locked.');
  const byFloor = groupBy(
    figures.map(({ object }) => object.id),
    (id) => box.stack.beside(scene.floors.ofObject(id), way)?.number,
  );
  box.edit(`${editName('Move', figures)} ${way > 0 ? 'up' : 'down'} a floor`, (tx) => {
    for (const [floor, ids] of byFloor) if (floor !== undefined) moveToFloor(tx, ids, floor);
  });
}

const hasFloors = (box: Toolbox) => !box.stack.isFlat;

function takeUp(box: Toolbox, tool: 'platform' | 'stairs', settings?: Partial<Settings>) {
  box.choose(tool, settings);
  return readyArt(box);
}

const STAIRS_TOOLS: Record<StairsKind, Pick<Action, 'title' | 'icon' | 'keys'>> = {
  stairs: { title: 'Place Stairs', icon: ICONS.Stairs, keys: ['K'] },
  ramp: { title: 'Place Ramp', icon: TriangleRight },
  ladder: { title: 'Place Ladder', icon: WavesLadder },
};

const ACTIONS: BoxAction[] = [
  {
    id: 'tool.platform',
    title: 'Raise Platform',
    icon: Box,
    menu: 'Tools',
    group: 'floors',
    keys: ['P'],
    checked: (box) => box.settings.tool === 'platform',
    run: (box) => takeUp(box, 'platform'),
  },
  ...STAIRS_KINDS.map((stairs): BoxAction => ({
    ...STAIRS_TOOLS[stairs],
    id: `tool.${stairs}`,
    menu: 'Tools',
    group: 'floors',
    checked: ({ settings }) => settings.tool === 'stairs' && settings.stairs === stairs,
    run: (box) => takeUp(box, 'stairs', { stairs }),
  })),
  ...([1, -1] as const).map((way): BoxAction => ({
    id: way > 0 ? 'floor.up' : 'floor.down',
    title: way > 0 ? 'Go Up a Floor' : 'Go Down a Floor',
    icon: way > 0 ? ChevronUp : ChevronDown,
    menu: 'View',
    group: 'floors',
    keys: [way > 0 ? 'PageUp' : 'PageDown'],
    enabled: hasFloors,
    run: (box) => step(box, way),
  })),
  {
    id: 'floor.all',
    title: 'Show All Floors',
    icon: Building2,
    menu: 'View',
    group: 'floors',
    keys: ['End'],
    panels: ['documents'],
    enabled: hasFloors,
    checked: showsAll,
    run: (box) => showFloor(box, showsAll(box) ? box.tab.floor : undefined),
  },
  ...([1, -1] as const).map((way): BoxAction => ({
    id: way > 0 ? 'floor.add-above' : 'floor.add-below',
    title: way > 0 ? 'Add Floor Above' : 'Add Floor Below',
    icon: way > 0 ? ListStart : ListEnd,
    menu: 'Node',
    group: 'floors',
    run: (box) => add(box, way),
  })),
  ...([1, -1] as const).map((way): BoxAction => ({
    id: way > 0 ? 'floor.move-up' : 'floor.move-down',
    title: way > 0 ? 'Move Up a Floor' : 'Move Down a Floor',
    icon: way > 0 ? ArrowUpToLine : ArrowDownToLine,
    menu: 'Node',
    group: 'floors',
    keys: [way > 0 ? 'Shift+PageUp' : 'Shift+PageDown'],
    enabled: (box) =>
      hasObjects(box) &&
      !box.dragging &&
      [...box.tab.selection.objects].some((id) =>
        box.stack.beside(box.scene.floors.ofObject(id), way),
      ),
    run: (box) => moveSelection(box, way),
  })),
  {
    id: 'floor.rule',
    title: 'Project Rule for Floors',
    icon: Cog,
    menu: 'Scene',
    group: 'project',
    run: (box) => box.editor.showPanel.emit('walls'),
  },
];

export function showsAll({ tab, stack }: Toolbox): boolean {
  return tab.cut === undefined && stack.floors.every(({ number }) => tab.showsFloor(number));
}

export const FLOOR_ACTIONS: readonly Action[] = ACTIONS.map((action) =>
  boxAction({ panels: MAP_PANELS, ...action }),
);
