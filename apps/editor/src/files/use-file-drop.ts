import { useState, type DragEvent } from 'react';
import { FILE_DRAG_TYPE } from '../model';
import { useEditor } from '../workspace/use-editor';

/** A path in the project, or a file from elsewhere on this computer. */
export type Dropped = string | File;

/** Props for an element that takes files from the Files panel, or from the desktop. */
export function useFileDrop(take: (files: Dropped[], event: DragEvent) => unknown) {
  const editor = useEditor();
  const [dropping, setDropping] = useState(false);
  const carriesFiles = ({ dataTransfer: { types } }: DragEvent) =>
    types.includes(FILE_DRAG_TYPE) || types.includes('Files');
  return {
    'data-dropping': dropping || undefined,
    onDragOver(event: DragEvent) {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = 'copy';
      setDropping(true);
    },
    onDragLeave: () => setDropping(false),
    onDrop(event: DragEvent) {
      setDropping(false);
      if (!carriesFiles(event)) return;
      event.preventDefault();
      const paths = event.dataTransfer.getData(FILE_DRAG_TYPE);
      const files = paths ? paths.split('\n') : [...event.dataTransfer.files];
      if (files.length > 0) void editor.attempt(() => take(files, event));
    },
  };
}
