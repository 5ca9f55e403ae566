import { Toolbar } from '@isorama/ui';
import { Eraser, MousePointer2, Paintbrush } from 'lucide-react';
import { useCallback } from 'react';
import { useStore } from 'zustand';
import { groundMatrix, groundOf } from '../ground';
import type { ModeProps } from '../mode';
import { Sheet, type SheetProps } from '../sheet/sheet';
import { ToolButtons, type ToolChoice } from '../tool-buttons';
import { aimAt, currentTerrain, labelOf, paintTerrain, terrainStateOf } from './brush';
import type { TerrainState } from './brush';
import { cssColorOf, patternPaths, terrainBox } from './slots';

const TOOLS: readonly ToolChoice<TerrainState['tool']>[] = [
  {
    name: 'select',
    title: 'Select tiles',
    icon: MousePointer2,
    hint: 'Select the top left tile of a terrain, or all of its tiles, and click their layout below',
  },
  {
    name: 'paint',
    title: 'Paint terrain',
    icon: Paintbrush,
    hint: 'Drag over corners and edges · Shift: whole tiles · Right drag: erase · Space: pan',
  },
  {
    name: 'erase',
    title: 'Erase terrain',
    icon: Eraser,
    hint: 'Drag over corners and edges · Shift: whole tiles',
  },
];

const drawn = new Map<string, Path2D>();

function path2dOf(path: string): Path2D {
  if (!drawn.has(path)) drawn.set(path, new Path2D(path));
  return drawn.get(path) as Path2D;
}

export function TerrainView({ tab }: ModeProps) {
  const store = terrainStateOf(tab);
  useStore(store);
  const { tool, set, color, pattern, wangSet } = currentTerrain(tab);
  const ground = groundOf(tab.editor, tab.tileset);
  const { isometric, width, height } = ground;

  const paintTile = useCallback<NonNullable<SheetProps['paintTile']>>(
    (context, tile, rect, zoom) => {
      const shown = tile.tileset.wangSets.at(set);
      if (!shown) return;
      const box = terrainBox(tile, { isometric, width, height }, rect);
      const isLarge = box.width * zoom >= 20;
      context.save();
      context.transform(...groundMatrix(box, isometric));
      context.lineWidth = 1.5 / zoom / Math.max(box.width, box.height);
      // A terrain's colour is often that of its art, so only an outline would tell them apart.
      context.strokeStyle = 'rgb(15 17 22 / 45%)';
      const parts = patternPaths(shown.type, labelOf(shown, tile.id));
      for (const part of parts) {
        context.fillStyle = `${cssColorOf(shown, part.color)}70`;
        context.fill(path2dOf(part.path));
        if (isLarge) context.stroke(path2dOf(part.path));
      }
      context.strokeStyle = `rgb(255 255 255 / ${parts.length > 0 ? 70 : 30}%)`;
      if (isLarge && (isometric || parts.length > 0)) context.strokeRect(0, 0, 1, 1);
      context.restore();
    },
    [set, isometric, width, height],
  );

  const painting: Partial<SheetProps> = {
    onPress: (pointer, layout) => paintTerrain(tab, layout, ground, pointer),
    hover(pointer, layout) {
      const held = tool === 'paint' ? pattern : undefined;
      const aim = aimAt(tab, layout, ground, pointer, pointer.shift);
      if (!aim || !wangSet) return undefined;
      const ink =
        held ?? [...Array(8).keys()].map((slot) => (aim.slots.includes(slot) ? color : 0));
      return (
        <g className="terrain-aim" transform={`matrix(${groundMatrix(aim.box, isometric).join()})`}>
          <rect width={1} height={1} fill="none" />
          {patternPaths(wangSet.type, ink).map((part) => (
            <path
              key={part.color}
              d={part.path}
              fill={tool === 'erase' ? '#0f1116' : cssColorOf(wangSet, part.color)}
            />
          ))}
        </g>
      );
    },
  };
  return (
    <>
      <Toolbar label="Terrain tools" className="tileset-tools">
        <ToolButtons
          tools={color === 0 ? TOOLS.slice(0, 1) : TOOLS}
          value={tool}
          onChange={(name) => store.setState({ tool: name, pattern: undefined })}
        />
      </Toolbar>
      <Sheet
        {...{ tab, paintTile }}
        {...(tool !== 'select' && painting)}
        hint={
          pattern && tool === 'paint'
            ? 'Click the tile that shows this pattern'
            : TOOLS.find(({ name }) => name === tool)?.hint
        }
      />
    </>
  );
}
