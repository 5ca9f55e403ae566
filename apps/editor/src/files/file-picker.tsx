import { useMemo } from 'react';
import { fileNameOf, folderOf } from '../model';
import { Picker } from '../workspace/picker';
import { useEditor } from '../workspace/use-editor';
import { Thumbnail } from './thumbnail';

export interface FilePickerProps {
  title: string;
  accepts(path: string): boolean;
  /** Files of this name are listed before the rest. */
  first?: string;
  onPick(path: string): unknown;
  onClose(): void;
}

export function FilePicker({ title, accepts, first, onPick, onClose }: FilePickerProps) {
  const editor = useEditor();
  const choices = useMemo(
    () =>
      editor.state
        .getState()
        .entries.filter(({ path }) => accepts(path))
        .sort((a, b) => Number(fileNameOf(b.path) === first) - Number(fileNameOf(a.path) === first))
        .map(({ path }) => ({
          id: path,
          path,
          text: `${fileNameOf(path)} ${folderOf(path)}`,
          pick: () => onPick(path),
          row: (
            <>
              <Thumbnail path={path} />
              <span className="row-text">{fileNameOf(path)}</span>
              <span className="row-note">{folderOf(path)}</span>
            </>
          ),
        })),
    [editor, accepts, first, onPick],
  );
  return <Picker placeholder="Type part of a name or a path" {...{ title, choices, onClose }} />;
}
