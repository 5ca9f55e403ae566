import type { Document, Transaction } from '@isorama/scene';
import { useRef } from 'react';
import { useEditor } from '../workspace/use-editor';

/** Makes a field's edits. Those that `continues` a drag are one undo step with the one that ends it. */
export function useEdits<D extends Document>(document: D) {
  const editor = useEditor();
  const drag = useRef<object>(undefined);
  return (name: string, change: (tx: Transaction<D>) => void, continues = false): void => {
    const merge = drag.current ?? {};
    drag.current = continues ? merge : undefined;
    void editor.attempt(() => document.edit(name, change, { merge }));
  };
}
