import {
  Actions,
  DockLocation,
  Model,
  TabNode,
  TabSetNode,
  type IJsonModel,
  type IJsonTabSetNode,
} from 'flexlayout-react';
import { Signal, type Panel } from '../model';

export const CENTRE = 'documents';

export const dockRequests = new Signal<'reset' | 'maximize' | { focus: string }>();

const LEAST_HEIGHT_PX = 32;
const SETTINGS: IJsonModel['global'] = {
  tabEnableClose: false,
  tabEnableScrollbars: false,
  tabSetMinWidth: 200,
  tabSetMinHeight: LEAST_HEIGHT_PX,
  enableEdgeDockIndicators: false,
};

const tabOf = ({ id, title, dock }: Panel) => ({
  type: 'tab' as const,
  id,
  name: title,
  component: id,
  ...(dock === 'beside' && { enableClose: true }),
});

export const tabsetOf = (model: Model, id: string) =>
  model.getNodeById(id)?.getParent()?.getId() ?? '';

/** The docks of a new user, in pixels of a window this size. */
export function defaultLayout(panels: readonly Panel[], widthPx: number, heightPx: number): Model {
  const dock = (place: Panel['dock'], weight: number): IJsonTabSetNode => ({
    type: 'tabset',
    weight,
    children: panels.filter((panel) => panel.dock === place).map(tabOf),
  });
  const centre: IJsonTabSetNode = {
    type: 'tabset',
    weight: heightPx * 0.8 - 105,
    minHeight: 160,
    enableTabStrip: false,
    enableDrop: false,
    children: [{ type: 'tab', id: CENTRE, component: CENTRE, name: 'Viewport', enableDrag: false }],
  };
  const [leftPx, rightPx] = [160 + widthPx * 0.07, 200 + widthPx * 0.07];
  return Model.fromJson({
    global: SETTINGS,
    layout: {
      type: 'row',
      children: [
        { type: 'row', weight: leftPx, children: [dock('left', 56), dock('lower-left', 44)] },
        {
          type: 'row',
          weight: widthPx - leftPx - rightPx,
          children: [centre, dock('bottom', heightPx * 0.2 + 105)],
        },
        dock('right', rightPx),
      ],
    },
  });
}

/** A stored layout, unless it is damaged. It may be from a release with other panels. */
export function storedLayout(panels: readonly Panel[], stored: unknown): Model | undefined {
  try {
    const model = Model.fromJson({ ...(stored as IJsonModel), global: SETTINGS });
    const ids: string[] = [];
    model.visitNodes((node) => node instanceof TabNode && ids.push(node.getId()));
    const known = panels.filter(({ id }) => ids.includes(id));
    if (!ids.includes(CENTRE) || known.length === 0) return undefined;
    for (const panel of panels.filter((one) => !known.includes(one) && one.dock !== 'beside')) {
      const neighbour = known.find(({ dock }) => dock === panel.dock) ?? known[0];
      model.doAction(
        Actions.addTab(tabOf(panel), tabsetOf(model, neighbour.id), DockLocation.CENTER, -1, false),
      );
    }
    for (const id of ids) {
      if (id !== CENTRE && !known.some((panel) => panel.id === id))
        model.doAction(Actions.deleteTab(id));
    }
    for (const { id, opensBehind } of known) {
      const tabset = model.getNodeById(tabsetOf(model, id));
      const isInFront = tabset instanceof TabSetNode && tabset.getSelectedNode()?.getId() === id;
      if (opensBehind && isInFront) model.doAction(Actions.selectTab(opensBehind));
    }
    return model;
  } catch {
    return undefined;
  }
}

/** Brings a panel, or the centre, to the front. A closed panel opens beside the centre. */
export function show(model: Model, panels: readonly Panel[], id: string): void {
  const maximized = model.getMaximizedTabset()?.getId();
  if (maximized && maximized !== tabsetOf(model, id)) {
    model.doAction(Actions.maximizeToggle(maximized));
  }
  const closed = !model.getNodeById(id) && panels.find((panel) => panel.id === id);
  model.doAction(
    closed
      ? Actions.addTab(tabOf(closed), tabsetOf(model, CENTRE), DockLocation.RIGHT, -1, true)
      : Actions.selectTab(id),
  );
}

/** Gives each dock the least height that its front panel asks for, up to half of the window. */
export function makeRoom(model: Model, panels: readonly Panel[], windowHeightPx: number): void {
  model.visitNodes((node) => {
    const panel =
      node instanceof TabSetNode && panels.find(({ id }) => id === node.getSelectedNode()?.getId());
    if (!panel) return;
    const minHeight = Math.min(panel.minHeightPx ?? LEAST_HEIGHT_PX, windowHeightPx >> 1);
    if (node.getAttrMinHeight() === minHeight) return;
    model.doAction(Actions.updateNodeAttributes(node.getId(), { minHeight }));
  });
}
