import { Button, Kbd, MessageContext } from '@isorama/ui';
import { Download, Search, Unplug } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { LinkedText } from '../code/linked-text';
import { fileNameOf } from '../model';
import { PlayControls } from '../play/play-controls';
import { MenuBar } from '../workspace/menu-bar';
import { Dialogs, Popups } from '../workspace/messages';
import { listenForShortcuts, shortcutOf } from '../workspace/shortcuts';
import { EditorContext, ShippedContext, useEditor, useSceneTab } from '../workspace/use-editor';
import { Docks } from './docks';
import type { Session } from './session';
import { StatusBar } from './status-bar';
import { TrustBanner } from './trust-banner';
import '../workspace/workspace.css';

export function Workspace({ session }: { session: Session }) {
  const { editor, server } = session;
  useEffect(() => listenForShortcuts(editor), [editor]);
  return (
    <EditorContext value={editor}>
      <ShippedContext value={server}>
        <MessageContext value={LinkedText}>
          <div className="workspace">
            <header>
              <div className="top-bar">
                <img src="logo.svg" alt="" width={20} height={20} />
                <MenuBar />
                <Title project={server.info.name} />
                <PlayControls>
                  <CommandButton {...server.info} />
                </PlayControls>
              </div>
              <OfflineBanner />
              <GameBanner />
            </header>
            <Docks session={session} />
            <StatusBar />
          </div>
          <Popups />
          <Dialogs />
        </MessageContext>
      </ShippedContext>
    </EditorContext>
  );
}

function Title({ project }: { project: string }) {
  const editor = useEditor();
  const path = useStore(editor.state, ({ active }) => active?.path);
  const unsaved = useStore(editor.disk.state, (state) => state.unsaved.length > 0);
  const title = [path && fileNameOf(path), project, 'Isorama'].filter(Boolean).join(' – ');
  useEffect(() => void (document.title = unsaved ? `• ${title}` : title), [title, unsaved]);
  return <h1 className="visually-hidden">{title}</h1>;
}

function CommandButton({ name, root }: { name: string; root: string }) {
  const editor = useEditor();
  return (
    <div className="top-bar-title">
      <Button icon={Search} title={root} onClick={() => void editor.run('help.commands')}>
        <span>{name}</span>
        <Kbd>{shortcutOf(editor.action('help.commands'))}</Kbd>
      </Button>
    </div>
  );
}

function GameBanner() {
  const tab = useSceneTab();
  return tab && <TrustBanner tab={tab} />;
}

function OfflineBanner() {
  const editor = useEditor();
  if (useStore(editor.state, ({ online }) => online)) return null;
  return (
    <div className="banner" role="alert">
      <Unplug size={15} aria-hidden />
      <span>
        <strong>The server has stopped.</strong> Your edits are kept in this browser. Run{' '}
        <code>isorama edit</code> again and open its address to save them.
      </span>
      <Button icon={Download} onClick={() => void editor.run('file.download')}>
        Download a Copy
      </Button>
    </div>
  );
}
