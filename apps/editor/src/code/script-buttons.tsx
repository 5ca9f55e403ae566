import { IconButton } from '@isorama/ui';
import { FilePlus2, PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor } from '../workspace/use-editor';
import { openCode } from './code-tab';
import { askForNew } from './new/name-dialog';
import './code.css';

interface ScriptButtonsProps {
  /** The script that is chosen, if one is. */
  path: string | undefined;
  onMade(path: string): void;
  /** The field that chooses one. */
  children: ReactNode;
}

/** Beside a `script` property: opens its file, or writes a new one. */
export function ScriptButtons({ path, onMade, children }: ScriptButtonsProps) {
  const editor = useEditor();
  return (
    <div className="script-value">
      {children}
      {path && (
        <IconButton
          icon={PencilLine}
          label="Edit Script"
          onClick={() => void openCode(editor, path)}
        />
      )}
      <IconButton
        icon={FilePlus2}
        label="New Script…"
        onClick={() => askForNew(editor, 'script', onMade)}
      />
    </div>
  );
}
