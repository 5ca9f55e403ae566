import {
  Armchair,
  BoxSelect,
  BrickWall,
  Brush,
  Cable,
  Castle,
  Circle,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Crown,
  Dice5,
  Eraser,
  Flag,
  FlipHorizontal2,
  FlipVertical2,
  Gem,
  Grid2x2Check,
  KeyRound,
  Magnet,
  MapPin,
  Mountain,
  MousePointer2,
  Move,
  PaintBucket,
  Pentagon,
  Pipette,
  Radar,
  RotateCcwSquare,
  RotateCw,
  RotateCwSquare,
  Route,
  Scaling,
  Scissors,
  Slash,
  Spline,
  Square,
  SquareDashed,
  UserRoundSearch,
  Video,
  Wand,
  type LucideIcon,
} from 'lucide-react';
import type { Action } from '../model';
import { ICONS, type NodeKind } from '../nodes/node-icon';
import { chooseInk, terrainsOf } from '../tiles/tilesets';
import { boxAction, MAP_PANELS, type BoxAction } from '../toolbox/box-action';
import { PLACEABLES, startPlacing, titleOfPlacing } from '../toolbox/placeables';
import { MAX_BRUSH_SIZE, nowPlacing, type ToolName } from '../toolbox/settings';
import type { Toolbox } from '../toolbox/toolbox';
import { eraseArea } from './areas/carrying';
import {
  canCopy,
  canPaste,
  copy,
  cut,
  duplicate,
  hasObjects,
  paste,
  pasteInPlace,
} from './clipboard';
import { backOut, canTurn, confirm, flip, isSelecting, nudge, turn } from './keys';

const tool = (
  name: ToolName,
  title: string,
  icon: LucideIcon,
  group: string,
  keys: string[],
): BoxAction => ({
  id: `tool.${name}`,
  ...{ title, icon, group, keys },
  menu: 'Tools',
  checked: (box) => box.settings.tool === name,
  run(box) {
    box.choose(name);
    if (box.painting) box.editor.showPanel.emit('tiles');
    if (name === 'walls') box.editor.showPanel.emit('walls');
  },
});

/** While painting, E and F are Tiled's eraser and fill, and S is Godot's tile selection. */
const whilePainting = (action: BoxAction): BoxAction => ({
  ...action,
  keysApply: (box) => box.painting,
});

function chooseTerrain(box: Toolbox) {
  const [{ firstGid, index }] = terrainsOf(box.scene);
  const { ink, lastTerrain } = box.settings;
  const terrain = ink?.kind === 'terrain' ? ink : lastTerrain;
  box.choose('brush');
  chooseInk(box, terrain ?? { kind: 'terrain', firstGid, set: index, color: 1 });
  box.editor.showPanel.emit('tiles');
}

function toggleScatter(box: Toolbox) {
  const { ink } = box.settings;
  box.prefer({ scatter: !box.scatters });
  if (ink?.kind === 'stamp' && ink.pasted) box.set({ ink: { ...ink, pasted: undefined } });
}

const resizeBrush = (step: number) => (box: Toolbox) =>
  box.prefer({
    brushSize: Math.max(1, Math.min(MAX_BRUSH_SIZE, box.preferences.brushSize + step)),
  });

const PLACE_ICONS: Record<string, LucideIcon | undefined> = {
  spawner: Radar,
  seat: Armchair,
  pickup: Gem,
  key: KeyRound,
  label: Flag,
  building: Castle,
  commander: Crown,
  zone: SquareDashed,
  camera: Video,
  rectangle: Square,
  ellipse: Circle,
  polygon: Pentagon,
  polyline: Spline,
  point: MapPin,
};
const PLACE_KEYS: Record<string, string[] | undefined> = {
  unit: ['Digit1'],
  spawner: ['Digit2'],
  seat: ['Digit3'],
  door: ['Digit4'],
  switch: ['Digit5'],
  key: ['Digit6'],
  route: ['Digit7'],
};

const placeActions = Object.values(PLACEABLES)
  .flatMap((group) => Object.entries(group))
  .map(([id, placing]): BoxAction => ({
    id: `place.${id}`,
    title: titleOfPlacing(placing),
    icon: PLACE_ICONS[id] ?? ICONS[placing.class as NodeKind],
    menu: 'Tools',
    group: 'Place>',
    keys: PLACE_KEYS[id],
    // A game may have switched off the pack of the node or of its role.
    enabled({ scene }) {
      const { game } = scene.settings;
      const { role } = placing.properties ?? {};
      if (game?.missingPackOf(placing.class)) return false;
      return !role || (game?.roles?.includes(`${role}`) ?? true);
    },
    checked: (box) => nowPlacing(box)?.title === placing.title && !nowPlacing(box)?.tile,
    run: (box) => startPlacing(box, placing),
  }));

const WAYS = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};

const nudgeActions = Object.entries(WAYS).flatMap(([name, way]) =>
  [1, 10].map((count): BoxAction => ({
    id: `edit.nudge-${name.toLowerCase()}${count > 1 ? '-far' : ''}`,
    title: `Nudge ${name}${count > 1 ? ' by Ten' : ''}`,
    keys: [`${count > 1 ? 'Shift+' : ''}Arrow${name}`],
    panels: ['documents'],
    enabled: (box) => !isSelecting(box) || hasObjects(box),
    run: (box) => nudge(box, way, count),
  })),
);

const edit = { menu: 'Edit', group: 'clipboard' } as const;
const pose = { menu: 'Edit', group: 'pose', enabled: canTurn } as const;

const ACTIONS: BoxAction[] = [
  tool('select', 'Select', MousePointer2, 'objects', ['Q']),
  tool('move', 'Move', Move, 'objects', ['W']),
  { ...tool('rotate', 'Rotate', RotateCw, 'objects', ['E']), keysApply: (box) => !box.painting },
  { ...tool('scale', 'Scale', Scaling, 'objects', ['S']), keysApply: (box) => !box.painting },
  tool('connect', 'Connect Nodes', Cable, 'objects', ['C']),
  ...placeActions,
  tool('brush', 'Brush', Brush, 'tiles', ['B']),
  {
    id: 'tool.terrain',
    title: 'Terrain Brush',
    icon: Mountain,
    menu: 'Tools',
    group: 'tiles',
    keys: ['T'],
    enabled: (box) => terrainsOf(box.scene).length > 0,
    checked: (box) => box.painting && box.settings.ink?.kind === 'terrain',
    run: chooseTerrain,
  },
  tool('line', 'Line', Slash, 'tiles', ['L']),
  tool('rectangle', 'Rectangle', Square, 'tiles', ['R']),
  whilePainting(tool('fill', 'Fill', PaintBucket, 'tiles', ['F'])),
  whilePainting(tool('eraser', 'Eraser', Eraser, 'tiles', ['E'])),
  tool('picker', 'Picker', Pipette, 'tiles', ['I']),
  whilePainting(tool('area', 'Select Tiles', BoxSelect, 'tiles', ['S'])),
  tool('wand', 'Magic Wand', Wand, 'tiles', ['Shift+W']),
  tool('same', 'Select Same Tile', Grid2x2Check, 'tiles', ['Shift+S']),
  {
    id: 'tool.scatter',
    title: 'Random Scatter',
    icon: Dice5,
    menu: 'Tools',
    group: 'tiles',
    keys: ['D'],
    checked: (box) => box.scatters,
    run: toggleScatter,
  },
  { id: 'tool.smaller', title: 'Smaller Brush', keys: ['BracketLeft'], run: resizeBrush(-1) },
  { id: 'tool.larger', title: 'Larger Brush', keys: ['BracketRight'], run: resizeBrush(1) },
  tool('walls', 'Inspect Walls', BrickWall, 'probes', ['Shift+N']),
  tool('probe', 'Path Probe', Route, 'probes', ['M']),
  tool('dummy', 'Depth Dummy', UserRoundSearch, 'probes', ['U']),
  {
    id: 'tool.snap',
    title: 'Snap to Grid',
    icon: Magnet,
    menu: 'Tools',
    group: 'snap',
    keys: ['Shift+G'],
    checked: (box) => box.preferences.snap,
    run: (box) => box.prefer({ snap: !box.preferences.snap }),
  },

  {
    ...edit,
    id: 'edit.cut',
    title: 'Cut',
    icon: Scissors,
    keys: ['$mod+X'],
    enabled: canCopy,
    run: cut,
  },
  {
    ...edit,
    id: 'edit.copy',
    title: 'Copy',
    icon: Copy,
    keys: ['$mod+C'],
    enabled: canCopy,
    run: copy,
  },
  {
    ...edit,
    id: 'edit.paste',
    title: 'Paste',
    icon: ClipboardPaste,
    keys: ['$mod+V'],
    enabled: canPaste,
    run: paste,
  },
  {
    ...edit,
    id: 'edit.paste-in-place',
    title: 'Paste in Place',
    keys: ['$mod+Shift+V'],
    enabled: canPaste,
    run: pasteInPlace,
  },
  {
    ...edit,
    id: 'edit.duplicate',
    title: 'Duplicate',
    icon: CopyPlus,
    keys: ['$mod+D'],
    enabled: hasObjects,
    run: duplicate,
  },
  {
    id: 'edit.erase-tiles',
    title: 'Erase Selected Tiles',
    icon: Eraser,
    keys: ['Delete', 'Backspace'],
    panels: ['documents', 'tiles'],
    // It takes the key even with no tiles selected, which would otherwise delete their layer.
    enabled: (box) => box.painting,
    run: (box) => eraseArea(box, 'Erase'),
  },
  {
    ...pose,
    id: 'edit.turn',
    title: 'Turn Right',
    icon: RotateCwSquare,
    keys: ['Z'],
    run: (box) => turn(box, 1),
  },
  {
    ...pose,
    id: 'edit.turn-back',
    title: 'Turn Left',
    icon: RotateCcwSquare,
    keys: ['Shift+Z'],
    run: (box) => turn(box, -1),
  },
  {
    ...pose,
    id: 'edit.flip-x',
    title: 'Flip Horizontally',
    icon: FlipVertical2,
    keys: ['X'],
    run: (box) => flip(box, 'x'),
  },
  {
    ...pose,
    id: 'edit.flip-y',
    title: 'Flip Vertically',
    icon: FlipHorizontal2,
    keys: ['Y'],
    run: (box) => flip(box, 'y'),
  },
  ...nudgeActions,
  {
    id: 'tool.confirm',
    title: 'Click at the Pointer',
    keys: ['Enter'],
    panels: ['documents'],
    enabled: (box) => !isSelecting(box),
    run: confirm,
  },
  {
    id: 'tool.hold',
    title: 'Start a Drag at the Pointer',
    keys: ['Shift+Enter'],
    panels: ['documents'],
    enabled: (box) => !isSelecting(box) && box.pointer !== undefined,
    run: (box) => box.pointer && box.press({ at: box.pointer.at }),
  },
  { id: 'tool.back-out', title: 'Cancel, or Select None', keys: ['Escape'], run: backOut },
];

export const TOOL_ACTIONS: readonly Action[] = ACTIONS.map((action) =>
  boxAction({ panels: MAP_PANELS, ...action }),
);
