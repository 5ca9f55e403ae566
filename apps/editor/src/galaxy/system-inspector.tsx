import { moveSystem, renameSystem, type System } from '@isorama/scene';
import { Button, NumberField, PropertyRow, Section, TextField } from '@isorama/ui';
import { Copy, Orbit, Sparkle, ZoomIn } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { FilePicker } from '../files/file-picker';
import { PathDialog } from '../files/path-dialog';
import { freeScenePath } from '../files/scene-path';
import { Heading } from '../inspector/heading';
import { fileNameOf, folderOf, kindOf, Signal, type Editor } from '../model';
import { useEditor, useVersion } from '../workspace/use-editor';
import { copyScene, showScene } from './edits';
import { useWorldTab, type WorldTab } from './world-tab';

/** Asks for the focus to go to the selected system's name. */
export const renameRequests = new Signal<void>();

export function pickScene(editor: Editor, title: string, use: (path: string) => Promise<void>) {
  const accepts = (path: string) => kindOf(path) === 'scene';
  const onPick = (path: string) => editor.attempt(() => use(path));
  editor.showDialog(({ onClose }) => <FilePicker {...{ title, accepts, onPick, onClose }} />);
}

export function SystemInspector() {
  const tab = useWorldTab();
  return <div className="inspector">{tab && <Selection key={tab.path} tab={tab} />}</div>;
}

function Selection({ tab }: { tab: WorldTab }) {
  useVersion(tab.world);
  useStore(tab.state, (state) => state.selected);
  const { selected, world } = tab;
  if (selected) return <SystemRows key={selected.index} {...{ tab, ...selected }} />;
  return (
    <>
      <Heading icon={<Orbit size={16} aria-hidden />} title={fileNameOf(tab.path)} note="World" />
      <Section title="World">
        <PropertyRow label="Systems">{world.systems.length}</PropertyRow>
        <PropertyRow label="Scenes">
          {new Set(world.systems.map(({ path }) => path)).size}
        </PropertyRow>
        {world.data.patterns.map(({ regexp }, index) => (
          <PropertyRow key={index} label="Pattern">
            <span className="row-text mono">{regexp}</span>
          </PropertyRow>
        ))}
      </Section>
    </>
  );
}

function SystemRows({ tab, index, system }: { tab: WorldTab; index: number; system: System }) {
  const editor = useEditor();
  const { world } = tab;
  const { name, path, listed } = system;
  const sharers = world.systems.filter((other) => other.path === path).length;
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => renameRequests.listen(() => nameField.current?.select()), []);

  const place = (axis: 'x' | 'y') => (
    <PropertyRow
      label={axis.toUpperCase()}
      description="Of its top left corner, in the world’s pixels."
    >
      <NumberField
        integer
        label={axis.toUpperCase()}
        unit="px"
        disabled={!listed}
        value={system[axis]}
        onChange={(value) =>
          world.edit(`Move ${name}`, (tx) => moveSystem(tx, index, { ...system, [axis]: value }))
        }
      />
    </PropertyRow>
  );

  function askForCopy() {
    const stem = folderOf(path) + name.replace(/[^\p{L}\p{N}]+/gu, '-').toLowerCase();
    editor.showDialog(({ onClose }) => (
      <PathDialog
        title={`A scene for ${name}`}
        description={`It starts as a copy of ${path}.`}
        verb="Create"
        suggestion={freeScenePath(editor, stem)}
        onSubmit={(copy) => copyScene(editor, tab, index, copy)}
        onClose={onClose}
      />
    ));
  }

  return (
    <>
      <Heading icon={<Sparkle size={16} aria-hidden />} title={name} note="System" />
      <Section title="System">
        <PropertyRow label="Name">
          <TextField
            ref={nameField}
            label="Name"
            disabled={!listed}
            value={name}
            onChange={(text) => world.edit(`Rename ${name}`, (tx) => renameSystem(tx, index, text))}
          />
        </PropertyRow>
        {place('x')}
        {place('y')}
        <PropertyRow label="Scene">
          <Button
            className="galaxy-scene"
            title={path}
            disabled={!listed}
            onClick={() =>
              pickScene(editor, `Scene of ${name}`, (other) => showScene(tab, index, other))
            }
          >
            <span className="row-text">{fileNameOf(path)}</span>
          </Button>
        </PropertyRow>
      </Section>
      <div className="galaxy-notes">
        {!listed && (
          <p className="muted">A pattern places it, by the numbers in its file’s name.</p>
        )}
        {sharers > 1 && <p className="muted">{sharers} systems share this scene.</p>}
        <Button icon={ZoomIn} onClick={() => tab.overview?.enter(index)}>
          Zoom In
        </Button>
        {sharers > 1 && (
          <Button icon={Copy} onClick={askForCopy}>
            Make Unique…
          </Button>
        )}
      </div>
    </>
  );
}
