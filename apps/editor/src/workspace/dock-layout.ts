import { Model, TabNode, type IJsonModel, type IJsonTabSetNode } from 'flexlayout-react';
import { Signal, type Panel } from '../model';

export const CENTRE = 'documents';

export const dockRequests = new Signal<'reset' | 'maximize' | { focus: string }>();

const SETTINGS: IJsonModel['global'] = {
  tabEnableClose: false,
  tabEnableScrollbars: false,
  tabSetMinWidth: 180,
  tabSetMinHeight: 32,
  enableEdgeDockIndicators: false,
};

/** The docks of a new user, in pixels of a window this size. */
export function defaultLayout(panels: readonly Panel[], widthPx: number, heightPx: number): Model {
  const dock = (place: Panel['dock'], weight: number): IJsonTabSetNode => ({
    type: 'tabset',
    weight,
    children: panels
      .filter((panel) => panel.dock === place)
      .map(({ id, title }) => ({ type: 'tab', id, name: title, component: id })),
  });
  const centre: IJsonTabSetNode = {
    type: 'tabset',
    weight: heightPx * 0.9 - 180,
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
          children: [centre, dock('bottom', heightPx * 0.1 + 180)],
        },
        dock('right', rightPx),
      ],
    },
  });
}

/** A stored layout, unless it is damaged or is for another set of panels. */
export function storedLayout(panels: readonly Panel[], stored: unknown): Model | undefined {
  try {
    const model = Model.fromJson({ ...(stored as IJsonModel), global: SETTINGS });
    const ids: string[] = [];
    model.visitNodes((node) => node instanceof TabNode && ids.push(node.getId()));
    const wanted = [CENTRE, ...panels.map(({ id }) => id)];
    return String(ids.sort()) === String(wanted.sort()) ? model : undefined;
  } catch {
    return undefined;
  }
}
