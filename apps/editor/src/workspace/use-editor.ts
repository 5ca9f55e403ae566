import type { ServerConnection } from '@isorama/project-files';
import type { Document } from '@isorama/scene';
import { createContext, useCallback, useContext, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { SceneTab, type Editor } from '../model';

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('This must be rendered inside the editor.');
  return editor;
}

/** The read-only folders that ship with Isorama. */
export type Shipped = Pick<ServerConnection, 'examples' | 'manual'>;

export const ShippedContext = createContext<Shipped | undefined>(undefined);

export function useShipped(): Shipped {
  const shipped = useContext(ShippedContext);
  if (!shipped) throw new Error('This must be rendered inside the editor.');
  return shipped;
}

/** The scene in front. */
export function useSceneTab(): SceneTab | undefined {
  const active = useStore(useEditor().state, (state) => state.active);
  return active instanceof SceneTab ? active : undefined;
}

/** Renders again whenever the document changes. */
export function useVersion(document: Document): number {
  const subscribe = useCallback((notify: () => void) => document.subscribe(notify), [document]);
  return useSyncExternalStore(subscribe, () => document.version);
}
