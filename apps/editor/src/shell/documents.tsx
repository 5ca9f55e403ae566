import { FileCode, Grid2x2, Map as MapIcon, Orbit, X, type LucideIcon } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { closeTab } from '../files/saving';
import { Welcome } from '../help/lazy-parts';
import { fileNameOf, kindOf, SceneTab, type Tab } from '../model';
import { editedWith } from '../model/undo';
import { ActionButton, ActionContextMenu } from '../workspace/action-controls';
import { HelpButton } from '../workspace/help-button';
import { useEditor } from '../workspace/use-editor';

const ICONS: Record<string, LucideIcon | undefined> = {
  world: Orbit,
  script: FileCode,
  json: FileCode,
};
const TAB_MENU = ['file.save', 'file.revert', 'play.set-main', '-', 'file.close'];

/** The centre: a tab for each open file, above the view of the one in front. */
export function Documents() {
  const editor = useEditor();
  const tabs = useStore(editor.state, (state) => state.tabs);
  const active = useStore(editor.state, (state) => state.active);
  if (!active) return <Welcome />;
  const view = editor.viewOf(active);

  function moveByKey(event: KeyboardEvent<HTMLElement>) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !active) return;
    const index = (tabs.indexOf(active) + step + tabs.length) % tabs.length;
    editor.state.setState({ active: tabs[index] });
    (event.currentTarget.children[index] as HTMLElement).focus();
  }

  return (
    <>
      <div className="scene-tabs">
        <div role="tablist" aria-label="Open scenes" onKeyDown={moveByKey}>
          {tabs.map((tab) => (
            <DocumentTab key={tab.path} tab={tab} active={tab === active} />
          ))}
        </div>
        <ActionButton id="file.new" />
        {view && <HelpButton about="this view" topic={view.help} />}
      </div>
      <div className="document-view">{view && <view.component />}</div>
    </>
  );
}

function DocumentTab({ tab, active }: { tab: Tab; active: boolean }) {
  const editor = useEditor();
  const unsaved = useStore(
    editor.disk.state,
    (state) =>
      // Finding what a scene uses visits every object, so that is asked last.
      state.unsaved.includes(tab.document) ||
      (state.unsaved.length > 0 &&
        editedWith(tab.document).some((one) => state.unsaved.includes(one))),
  );
  const activate = () => editor.state.setState({ active: tab });
  const close = () => void editor.attempt(() => closeTab(editor, tab));
  const name = tab.title ?? fileNameOf(tab.path);
  const Icon = tab instanceof SceneTab ? MapIcon : (ICONS[`${kindOf(tab.path)}`] ?? Grid2x2);
  return (
    <ActionContextMenu entries={() => TAB_MENU}>
      <div
        role="tab"
        className="scene-tab"
        title={tab.document.path}
        aria-label={unsaved ? `${name}, unsaved` : name}
        aria-selected={active}
        data-unsaved={unsaved || undefined}
        tabIndex={active ? 0 : -1}
        ref={(element) => void (active && element?.scrollIntoView({ block: 'nearest' }))}
        onClick={activate}
        onContextMenu={activate}
        onAuxClick={({ button }) => button === 1 && close()}
      >
        <Icon size={14} aria-hidden />
        {name}
        {/* A tab may hold no other control, so the keyboard closes it through its action. */}
        <span
          className="scene-tab-close"
          title="Close"
          onClick={(event) => {
            event.stopPropagation();
            close();
          }}
        >
          <X size={13} aria-hidden />
        </span>
      </div>
    </ActionContextMenu>
  );
}
