import { Actions, Layout, type Model, type TabNode } from 'flexlayout-react';
import { Maximize2, Minimize2 } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Panel } from '../model';
import {
  CENTRE,
  defaultLayout,
  dockRequests,
  makeRoom,
  storedLayout,
  tabsetOf,
} from './dock-layout';
import { Documents } from './documents';
import { focusPanel } from './focus-panel';
import type { Session } from './session';
import { useEditor } from './use-editor';
import 'flexlayout-react/style/dark.css';
import './docks.css';

const ICONS = { maximize: <Maximize2 size={12} />, restore: <Minimize2 size={12} /> };

export function Docks({ session: { editor, storage, layout } }: { session: Session }) {
  const { panels } = editor;
  const [model, setModel] = useState(
    () => storedLayout(panels, layout) ?? defaultLayout(panels, innerWidth, innerHeight),
  );

  useEffect(() => editor.showPanel.listen((id) => show(model, id)), [editor, model]);
  useEffect(
    () =>
      dockRequests.listen((request) => {
        if (request === 'reset') {
          storage.writeSetting('layout', null);
          setModel(defaultLayout(panels, innerWidth, innerHeight));
        } else if (request === 'maximize') {
          model.doAction(Actions.maximizeToggle(tabsetOf(model, CENTRE)));
        } else {
          show(model, request.focus);
          requestAnimationFrame(() => setTimeout(() => focusPanel(request.focus)));
        }
      }),
    [model, panels, storage],
  );

  const factory = useCallback(
    (node: TabNode) => {
      const panel = panels.find(({ id }) => id === node.getId());
      return (
        <div className="panel" data-panel={node.getId()} tabIndex={-1}>
          {panel ? <PanelContent panel={panel} /> : <Documents />}
        </div>
      );
    },
    [panels],
  );

  return (
    <main className="docks">
      <Layout
        model={model}
        factory={factory}
        icons={ICONS}
        realtimeResize
        onModelChange={(changed, action) => {
          if (action.isAdjusting()) return;
          makeRoom(changed, panels, innerHeight);
          storage.writeSetting('layout', JSON.stringify(changed.toJson()));
        }}
        onRenderTab={(node, values) => {
          const panel = panels.find(({ id }) => id === node.getId());
          if (!panel) return;
          values.leading = <panel.icon size={14} aria-hidden />;
          if (panel.badge) values.buttons.push(<panel.badge key="badge" />);
        }}
      />
    </main>
  );
}

function PanelContent({ panel }: { panel: Panel }) {
  const editor = useEditor();
  const view = useStore(editor.state, ({ active }) => editor.viewOf(active));
  const Content = view?.panels?.[panel.id] ?? panel.component;
  return <Content />;
}

function show(model: Model, id: string): void {
  const maximized = model.getMaximizedTabset()?.getId();
  if (maximized && maximized !== tabsetOf(model, id)) {
    model.doAction(Actions.maximizeToggle(maximized));
  }
  model.doAction(Actions.selectTab(id));
}
