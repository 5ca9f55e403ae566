import { NODE_TYPES, type NodeTypeName } from '@isorama/scene';
import { Button, Tooltip } from '@isorama/ui';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { useFileDrop } from '../files/use-file-drop';
import { FloorControls } from '../floors/switcher';
import type { SceneTab } from '../model';
import { NodeIcon } from '../nodes/node-icon';
import { preferencesOf, type Pointer } from '../toolbox';
import { useLayersAndTilesets, useToolbox } from '../toolbox/use-toolbox';
import { paste } from '../tools/clipboard';
import { dropFiles } from '../tools/objects/drop';
import { listenToMouse, pointerAt } from '../viewport/mouse';
import { loadMarkerIcons } from '../viewport/overlays/markers';
import { PlayLayer } from '../viewport/play-layer';
import { rememberPreferences } from '../viewport/preferences';
import { Screen } from '../viewport/screen';
import { ActionButtons, ActionContextMenu, type MenuEntry } from '../workspace/action-controls';
import { useEditor, useSceneTab } from '../workspace/use-editor';
import { OVERLAYS } from './overlays';
import { ViewportToolbar } from './toolbar';
import '../viewport/viewport.css';

/** `clicked` is where the menu was opened; the pointer has since gone to the menu. */
function menuOf({ editor, box }: Screen, clicked: Pointer | undefined): MenuEntry[] {
  const pasteHere = { ...editor.action('edit.paste'), run: () => box && paste(box, clicked) };
  const forSelection = [
    'node.connect',
    'floor.move-up',
    'floor.move-down',
    'node.new-variant',
    'node.into-door',
    'node.into-switch',
    'furniture.edit',
    'instance.open',
    'instance.make-local',
    'instance.save-selection',
    'node.save-template',
    'stamp.save',
    'find.selected',
  ];
  const fitting = forSelection.filter((id) => editor.action(id).enabled?.(editor));
  return [
    ...['edit.cut', 'edit.copy', pasteHere, 'edit.duplicate'],
    ...[box?.settings.area ? 'edit.erase-tiles' : 'node.delete', '-'],
    ...['edit.turn', 'edit.flip-x', 'edit.flip-y', '-'],
    ...(fitting.length > 0 ? [...fitting, '-'] : []),
    ...['node.add', 'view.frame'],
  ];
}

/** The scene in front, with its tools. A match that is playing is drawn into it. */
export function Viewport() {
  const editor = useEditor();
  const tab = useSceneTab();
  const element = useRef<HTMLDivElement>(null);
  const icons = useRef<HTMLDivElement>(null);
  const clicked = useRef<Pointer>(undefined);
  const [screen, setScreen] = useState<Screen>();

  useEffect(() => {
    if (!element.current || !icons.current) return;
    const made = new Screen(editor, element.current, OVERLAYS);
    const stops = [listenToMouse(made), rememberPreferences(editor)];
    void loadMarkerIcons(icons.current).then(made.redraw);
    // Browser tests aim the mouse through it.
    Object.assign(element.current, { screen: made });
    setScreen(made);
    return () => {
      stops.forEach((stop) => stop());
      made.dispose();
    };
  }, [editor]);

  useEffect(() => {
    if (tab) screen?.show(tab);
  }, [screen, tab]);

  const drop = useFileDrop((files, event) => {
    if (!screen?.box) return undefined;
    element.current?.focus();
    return dropFiles(screen.box, files, pointerAt(screen, screen.stage.pointOf(event), event));
  });

  return (
    <div className="viewport">
      {tab && <ViewportToolbar tab={tab} />}
      <div className="viewport-body" {...drop}>
        <ActionContextMenu entries={() => (screen ? menuOf(screen, clicked.current) : [])}>
          <div
            ref={element}
            className="viewport-stage"
            role="application"
            aria-label="Viewport"
            aria-describedby="viewport-hint"
            tabIndex={0}
            onContextMenu={() => (clicked.current = screen?.box?.pointer)}
          />
        </ActionContextMenu>
        {screen && tab && <PlayLayer screen={screen} tab={tab} />}
        {screen &&
          tab &&
          OVERLAYS.map(({ id, layer: Layer }) => Layer && <Layer key={id} {...{ screen, tab }} />)}
        {tab && <FloorControls tab={tab} />}
        {screen && <ZoomControls screen={screen} />}
        {tab && <Hint tab={tab} />}
      </div>
      <div ref={icons} hidden>
        {(Object.keys(NODE_TYPES) as NodeTypeName[]).map((type) => (
          <span key={type} data-node={type}>
            <NodeIcon kind={type} size={26} />
          </span>
        ))}
      </div>
    </div>
  );
}

function ZoomControls({ screen }: { screen: Screen }) {
  const { camera } = screen.stage;
  useStore(preferencesOf(screen.editor), ({ overlays }) => overlays);
  const percent = useSyncExternalStore(
    (notify) => camera.onChange(notify),
    () => Number((camera.zoom * 100).toFixed(camera.zoom < 0.1 ? 1 : 0)),
  );
  return (
    <div className="viewport-zoom" role="group" aria-label="Zoom">
      <ActionButtons ids={['view.zoom-out']} />
      <Tooltip text="Zoom to 100%">
        <Button variant="ghost" onClick={() => camera.set({ zoom: 1 })}>
          {percent}%
        </Button>
      </Tooltip>
      <ActionButtons ids={['view.zoom-in', 'view.fit', 'view.minimap']} />
    </div>
  );
}

function Hint({ tab }: { tab: SceneTab }) {
  const box = useToolbox(tab);
  useLayersAndTilesets(tab.scene);
  useStore(tab.state, ({ selection }) => box.selectsTiles && selection);
  return (
    <div id="viewport-hint" className="viewport-hint" data-tool={box.settings.tool}>
      {box.tool.hint(box)}
    </div>
  );
}
