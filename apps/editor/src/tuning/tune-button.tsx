import type { Scene } from '@isorama/scene';
import { IconButton } from '@isorama/ui';
import { SlidersHorizontal } from 'lucide-react';
import { useEditor } from '../workspace/use-editor';
import type { Tunable } from './tunable';

interface TuneButtonProps {
  scene: Scene;
  /** The row's. */
  label: string;
  /** The numbers in the row, of which one is tuned at a time. */
  tunables: readonly Tunable[];
}

export function TuneButton({ scene, label, tunables }: TuneButtonProps) {
  const editor = useEditor();
  async function open() {
    const { tab } = editor;
    const { TuneDialog } = await import('./tune-dialog');
    if (tab?.scene !== scene) return;
    editor.showDialog(({ onClose }) => <TuneDialog {...{ tab, label, tunables, onClose }} />);
  }
  return (
    <IconButton
      icon={SlidersHorizontal}
      className="property-button tune-button"
      label={`Tune ${label}`}
      onClick={() => void editor.attempt(open)}
    />
  );
}
