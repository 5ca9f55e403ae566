import { messageOf } from '@isorama/sim-core/error';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { useEditor } from '../workspace/use-editor';
import { CodeTab } from './code-tab';
import './code.css';

/** The code tab in front. CodeMirror is loaded when one is first shown. */
export function CodeView() {
  const editor = useEditor();
  const tab = useStore(editor.state, ({ active }) => active);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const parent = element.current;
    if (!(tab instanceof CodeTab) || !parent) return;
    const shown = new AbortController();
    import('./text/mount').then(
      ({ mount }) => shown.signal.aborted || mount(tab, parent, shown.signal),
      (error: unknown) => editor.output.error(`Cannot load the code editor. ${messageOf(error)}`),
    );
    return () => shown.abort();
  }, [editor, tab]);
  return <div className="code-view" ref={element} />;
}
