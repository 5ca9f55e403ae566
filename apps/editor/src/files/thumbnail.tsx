import {
  File,
  FileCode,
  FileText,
  Grid2x2,
  Image,
  Map as MapIcon,
  Orbit,
  Shapes,
  Stamp,
} from 'lucide-react';
import { useEffect, useMemo, useReducer } from 'react';
import { useStore } from 'zustand';
import { kindOf } from '../model';
import { useEditor } from '../workspace/use-editor';
import { thumbnailsOf } from './thumbnails';

const ICONS = {
  scene: MapIcon,
  tileset: Grid2x2,
  template: Stamp,
  world: Orbit,
  image: Image,
  script: FileCode,
  classes: Shapes,
  json: File,
  text: FileText,
};
/** Rows that only scroll past are not drawn. */
const DELAY_MS = 150;

/** A small picture of a file, or its kind's icon. */
export function Thumbnail({ path }: { path: string }) {
  const editor = useEditor();
  const entries = useStore(editor.state, (state) => state.entries);
  const entry = useMemo(() => entries.find((one) => one.path === path), [entries, path]);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    if (!entry) return;
    const shown = new AbortController();
    const refresh = () => void thumbnailsOf(editor).refresh(entry, shown.signal).then(redraw);
    const timer = setTimeout(refresh, DELAY_MS);
    return () => {
      shown.abort();
      clearTimeout(timer);
    };
  }, [editor, entry]);

  const url = thumbnailsOf(editor).known(path);
  const kind = kindOf(path);
  const Icon = kind ? ICONS[kind] : File;
  return (
    <span className="thumbnail">
      {url ? <img src={url} alt="" draggable={false} /> : <Icon size={15} aria-hidden />}
    </span>
  );
}
