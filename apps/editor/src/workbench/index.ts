import type { Tile } from '@isorama/scene';
import { Armchair, Hammer, Package, Pencil } from 'lucide-react';
import type { Action, Panel } from '../model';
import type { Toolbox } from '../toolbox';
import { boxAction } from '../toolbox/box-action';
import { FurniturePanel } from './furniture-panel';
import { homeOf } from './pieces';
import { showWorkbench } from './workbench-dialog';

/** The tile that defines the one selected piece. */
function selectedHome({ scene, tab }: Toolbox): Tile | undefined {
  const [id] = tab.selection.objects;
  const object = tab.selection.objects.size === 1 ? scene.object(id) : undefined;
  const { type, tile } = object ? scene.resolve(object) : {};
  return type === 'Furniture' && tile ? homeOf(scene, tile) : undefined;
}

const place = { menu: 'Tools', group: 'assets' } as const;

export const FURNITURE_ACTIONS: readonly Action[] = [
  boxAction({
    ...place,
    id: 'furniture.new',
    title: 'New Furniture…',
    icon: Hammer,
    run: showWorkbench,
  }),
  boxAction({
    ...place,
    id: 'furniture.new-prop',
    title: 'New Prop…',
    icon: Package,
    run: (box) => showWorkbench(box, { prop: true }),
  }),
  boxAction({
    ...place,
    id: 'furniture.edit',
    title: 'Edit in Workbench…',
    icon: Pencil,
    enabled: (box) => selectedHome(box) !== undefined,
    run: (box) => showWorkbench(box, { home: selectedHome(box) }),
  }),
];

export const furniturePanel: Panel = {
  id: 'furniture',
  title: 'Furniture',
  icon: Armchair,
  dock: 'bottom',
  help: 'furniture.md#placing',
  component: FurniturePanel,
};
