import { messageOf } from '@isorama/sim-core/error';
import { EmptyState } from '@isorama/ui';
import { Unplug } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../workspace/use-editor';

interface LoadedProps<Value> {
  /** For the message if it fails. */
  what: string;
  /** Called again when it changes, and when the server comes back. */
  load(): Promise<Value>;
  children(value: Value): ReactNode;
}

/** Shows what `load` last gave, or why it failed. */
export function Loaded<Value>({ what, load, children }: LoadedProps<Value>) {
  const online = useStore(useEditor().state, (state) => state.online);
  const [result, setResult] = useState<{ value: Value } | { error: unknown }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setResult({ value }),
      (error: unknown) => isWanted && setResult({ error }),
    );
    return () => void (isWanted = false);
  }, [load, online]);

  if (!result) return null;
  if ('value' in result) return children(result.value);
  return (
    <EmptyState icon={Unplug} tone="error" title={`Cannot load ${what}`}>
      {messageOf(result.error)}
    </EmptyState>
  );
}
