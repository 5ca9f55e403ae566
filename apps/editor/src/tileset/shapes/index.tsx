import { EmptyState, Toolbar } from '@isorama/ui';
import { Circle, Grid2x2Check, MousePointer2, Pentagon, Square } from 'lucide-react';
import { useStore } from 'zustand';
import type { ModeProps, TilesetMode } from '../mode';
import { paintShapes } from '../sheet/marks';
import { Sheet } from '../sheet/sheet';
import { ToolButtons, type ToolChoice } from '../tool-buttons';
import { shapesStateOf, type ShapesState } from './shape-edits';
import { ShapesInspector } from './shapes-inspector';
import { TileView } from './tile-view';

const DRAG_HINT = 'Drag to draw it · Ctrl: between pixels';

const TOOLS: readonly ToolChoice<ShapesState['tool']>[] = [
  {
    name: 'select',
    title: 'Select a shape',
    icon: MousePointer2,
    hint: 'Drag a shape or a corner · Right-click removes a corner',
  },
  { name: 'rectangle', title: 'Draw a rectangle', icon: Square, hint: DRAG_HINT },
  { name: 'ellipse', title: 'Draw an ellipse', icon: Circle, hint: DRAG_HINT },
  {
    name: 'polygon',
    title: 'Draw a polygon',
    icon: Pentagon,
    hint: 'Click each corner, then the first again',
  },
  {
    name: 'footprint',
    title: 'Paint the footprint',
    icon: Grid2x2Check,
    hint: 'Click the cells that it stands on',
  },
];

function ShapesView({ tab }: ModeProps) {
  const store = shapesStateOf(tab);
  const tool = useStore(store, (state) => state.tool);
  const tile = tab.tileset.tile(tab.state.getState().selected.at(0) ?? -1);
  return (
    <>
      <Sheet tab={tab} paintTile={paintShapes} hint="Select tiles" />
      <div className="tileset-beside">
        {tile ? (
          <>
            <Toolbar label="Shape tools" className="tileset-tools">
              <ToolButtons
                tools={TOOLS}
                value={tool}
                onChange={(name) => store.setState({ tool: name, corners: [] })}
              />
            </Toolbar>
            <TileView {...{ tab, tile }} hint={TOOLS.find(({ name }) => name === tool)?.hint} />
          </>
        ) : (
          <EmptyState icon={Pentagon} title="Select a tile to give it a shape" />
        )}
      </div>
    </>
  );
}

export const shapesMode: TilesetMode = {
  id: 'shapes',
  title: 'Shapes',
  icon: Pentagon,
  View: ShapesView,
  Inspector: ShapesInspector,
};
