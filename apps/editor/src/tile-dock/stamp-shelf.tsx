import { PencilRuler, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { deleteFiles } from '../files/deleting';
import { Thumbnail } from '../files/thumbnail';
import { stemOf } from '../model';
import type { Toolbox } from '../toolbox';
import { isStamp, takeUpScene } from '../tools/areas/saved-stamps';
import { ActionContextMenu } from '../workspace/action-controls';
import { useEditor } from '../workspace/use-editor';

/** The paths of the project's saved stamps. */
export function useStamps(): string[] {
  const entries = useStore(useEditor().state, (state) => state.entries);
  return useMemo(() => entries.map(({ path }) => path).filter(isStamp), [entries]);
}

export function StampShelf({ box, paths }: { box: Toolbox; paths: readonly string[] }) {
  const { editor } = box;
  const menuOf = (path: string) => [
    { id: 'open', title: 'Edit Stamp', icon: PencilRuler, run: () => editor.open(path) },
    { id: 'delete', title: 'Delete Stamp…', icon: Trash2, run: () => deleteFiles(editor, [path]) },
  ];
  return (
    <div className="terrains" role="group" aria-label="Stamps">
      <div className="swatches">
        {paths.map((path) => (
          <ActionContextMenu key={path} entries={() => menuOf(path)}>
            <button
              type="button"
              className="swatch stamp-swatch"
              title={path}
              aria-pressed={box.settings.held?.cutout.clipboard.file === path}
              onClick={() => void editor.attempt(() => takeUpScene(box, path))}
            >
              <Thumbnail path={path} />
              <span>{stemOf(path)}</span>
            </button>
          </ActionContextMenu>
        ))}
      </div>
    </div>
  );
}
