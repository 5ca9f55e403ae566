import { Actions, Layout, type TabNode } from 'flexlayout-react';
import { Maximize2, Minimize2, X } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { MANUAL_PANEL, type Panel } from '../model';
import {
  CENTRE,
  defaultLayout,
  dockRequests,
  makeRoom,
  show,
  storedLayout,
  tabsetOf,
} from '../workspace/dock-layout';
import { focusPanel } from '../workspace/focus-panel';
import { HelpButton } from '../workspace/help-button';
import { useEditor } from '../workspace/use-editor';
import { Documents } from './documents';
import type { Session } from './session';
import 'flexlayout-react/style/dark.css';
import './docks.css';

const ICONS = {
  maximize: <Maximize2 size={12} />,
  restore: <Minimize2 size={12} />,
  close: <X size={13} />,
};

export function Docks({ session: { editor, storage, layout } }: { session: Session }) {
  const { panels } = editor;
  const [model, setModel] = useState(
    () => storedLayout(panels, layout) ?? defaultLayout(panels, innerWidth, innerHeight),
  );

  useEffect(
    () => editor.showPanel.listen((id) => show(model, panels, id)),
    [editor, model, panels],
  );
  useEffect(
    () =>
      dockRequests.listen((request) => {
        if (request === 'reset') {
          storage.writeSetting('layout', null);
          setModel(defaultLayout(panels, innerWidth, innerHeight));
        } else if (request === 'maximize') {
          model.doAction(Actions.maximizeToggle(tabsetOf(model, CENTRE)));
        } else {
          show(model, panels, request.focus);
          requestAnimationFrame(() => setTimeout(() => focusPanel(request.focus)));
        }
      }),
    [model, panels, storage],
  );

  // A file that is opened must not stay behind a manual that fills the window.
  useEffect(
    () =>
      editor.state.subscribe(({ tabs }, before) => {
        const front = model.getMaximizedTabset()?.getSelectedNode()?.getId();
        if (tabs !== before.tabs && front === MANUAL_PANEL) show(model, panels, CENTRE);
      }),
    [editor, model, panels],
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
        onRenderTabSet={(node, values) => {
          const panel = panels.find(({ id }) => id === node.getSelectedNode()?.getId());
          if (panel)
            values.buttons.push(<HelpButton key="help" about={panel.title} topic={panel.help} />);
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
