import { IconButton } from '@isorama/ui';
import { CircleHelp } from 'lucide-react';
import type { Topic } from '../model';
import { useEditor } from './use-editor';

export function HelpButton({ about, topic }: { about: string; topic: Topic }) {
  const editor = useEditor();
  return (
    <IconButton
      className="help-button"
      icon={CircleHelp}
      label={`Help on ${about}`}
      // A dock's bar would take the press as the start of a drag.
      onPointerDown={(event) => event.stopPropagation()}
      onClick={() => editor.showHelp(topic)}
    />
  );
}
