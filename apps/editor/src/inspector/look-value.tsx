import { BUILT_IN_LOOKS, isLookPath } from '@isorama/packs/frame';
import { relativePath } from '@isorama/scene';
import { Button, IconButton } from '@isorama/ui';
import { PencilLine, PersonStanding, Plus } from 'lucide-react';
import { showNewLook } from '../looks/new/new-look-dialog';
import { openLook } from '../looks/open-look';
import { fileNameOf, folderOf, kindOf, type Editor } from '../model';
import { MIXED } from '../nodes/subjects';
import { Picker, type Choice } from '../workspace/picker';
import { useEditor } from '../workspace/use-editor';
import type { ValueProps } from './value-fields';

/** Offers the project's tilesets, the built-in looks, and a new one. `onPick` gets it as `owner` should write it. */
export function showLookPicker(
  editor: Editor,
  title: string,
  owner: string,
  onPick: (written: string) => unknown,
) {
  const pickFile = (path: string) => onPick(relativePath(owner, path));
  const row = (name: string, note: string, Icon = PersonStanding) => (
    <>
      <Icon size={15} className="muted" aria-hidden />
      <span className="row-text">{name}</span>
      <span className="row-note">{note}</span>
    </>
  );
  const tilesets = editor.state.getState().entries.filter(({ path }) => kindOf(path) === 'tileset');
  const choices: Choice[] = [
    ...tilesets.map(({ path }) => ({
      ...{ id: path, path, text: `${fileNameOf(path)} ${folderOf(path)}` },
      ...{ row: row(fileNameOf(path), folderOf(path)), pick: () => pickFile(path) },
    })),
    ...BUILT_IN_LOOKS.map((name) => ({
      id: name,
      text: name,
      row: row(name, 'Built in'),
      pick: () => onPick(name),
    })),
  ];
  const make = () => showNewLook(editor, { onMade: pickFile });
  choices.unshift({ id: '/new', text: 'New look', row: row('New look…', '', Plus), pick: make });
  editor.showDialog(({ onClose }) => (
    <Picker placeholder="Type part of a name or a path" {...{ title, choices, onClose }} />
  ));
}

/** `value` is a project path, which for a built-in look ends in its name. */
export function LookValue({
  label,
  value,
  onChange,
  owner,
}: ValueProps<string> & { owner: string }) {
  const editor = useEditor();
  const name = value === MIXED ? 'Mixed' : value ? fileNameOf(value) : 'Default';
  const path = value && isLookPath(value) ? value : undefined;
  return (
    <>
      <Button
        className="pick-button"
        icon={PersonStanding}
        aria-label={`${label}: ${path ?? name}`}
        title={path}
        onClick={() => showLookPicker(editor, `Choose ${label}`, owner, onChange)}
      >
        <span className="row-text">{name}</span>
      </Button>
      {path && (
        <IconButton
          icon={PencilLine}
          label={`Edit ${name}`}
          onClick={() => void openLook(editor, path)}
        />
      )}
    </>
  );
}
