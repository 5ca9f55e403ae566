import type { Document } from '@isorama/scene';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Editor } from './editor';
import type { Topic } from './reading';
import type { SceneTab } from './scene-tab';

export const MENUS = ['Scene', 'Edit', 'Node', 'Tools', 'View', 'Play', 'Help'] as const;

export const DOCKS = ['left', 'lower-left', 'right', 'bottom', 'beside'] as const;

/** The type of a drag from the file dock. Its data is a project path, or those of several images, a line each. */
export const FILE_DRAG_TYPE = 'application/x-isorama-file';

/** Something that a user can do. It shows in the command palette, and in its menu if it has one. */
export interface Action {
  id: string;
  title: string;
  icon?: LucideIcon;
  menu?: (typeof MENUS)[number];
  /** A menu draws a line where the group changes. A group that ends in `>` is a submenu. */
  group?: string;
  /**
   * Shortcuts such as `$mod+Shift+S`, where `$mod` is Ctrl or ⌘; the first one is shown. The key
   * is a letter, or a keyboard event's `key` or `code`. Where actions share a key, the first that
   * is enabled runs. While a user types in a field, only function keys and `global` actions run.
   */
  keys?: readonly string[];
  global?: boolean;
  /** Its keys work only while the focus is in one of these panels. The centre is `documents`. */
  panels?: readonly string[];
  /** Its keys work only while this holds. It stays enabled in menus. */
  keysApply?(editor: Editor): boolean;
  enabled?(editor: Editor): boolean;
  checked?(editor: Editor): boolean;
  /** What it throws or rejects with is shown to the user. */
  run(editor: Editor): unknown;
}

export interface SceneAction extends Omit<Action, 'enabled' | 'checked' | 'run'> {
  enabled?(tab: SceneTab, editor: Editor): boolean;
  checked?(tab: SceneTab, editor: Editor): boolean;
  run(tab: SceneTab, editor: Editor): unknown;
}

/** An action on the scene in front, disabled while there is none. */
export function sceneAction({ enabled, checked, run, ...rest }: SceneAction): Action {
  return {
    ...rest,
    enabled: (editor) => !!editor.tab && (enabled?.(editor.tab, editor) ?? true),
    checked: checked && ((editor) => !!editor.tab && checked(editor.tab, editor)),
    run: (editor) => editor.tab && run(editor.tab, editor),
  };
}

/** The scene that Play means: the one in front, or from a tab of code, the one that last was. */
export const sceneToPlay = (editor: Editor) =>
  editor.document?.kind.name === 'text' ? editor.lastScene : editor.tab;

/** A scene action that works from a tab of code too. It brings its scene to the front. */
export function playAction({ enabled, run, ...rest }: Omit<SceneAction, 'checked'>): Action {
  return {
    ...rest,
    enabled(editor) {
      const tab = sceneToPlay(editor);
      return !!tab && (enabled?.(tab, editor) ?? true);
    },
    run(editor) {
      const tab = sceneToPlay(editor);
      if (tab) editor.show(tab);
      return tab && run(tab, editor);
    },
  };
}

export interface DocumentAction extends Omit<Action, 'enabled' | 'run'> {
  enabled?(document: Document, editor: Editor): boolean;
  run(document: Document, editor: Editor): unknown;
}

/** An action on the file in front, of any kind. */
export function documentAction({ enabled, run, ...rest }: DocumentAction): Action {
  return {
    ...rest,
    enabled: (editor) => !!editor.document && (enabled?.(editor.document, editor) ?? true),
    run: (editor) => editor.document && run(editor.document, editor),
  };
}

/** A dockable panel. It gets an entry in the View menu, and is mounted when first shown. */
export interface Panel {
  id: string;
  title: string;
  icon: LucideIcon;
  /** Where it starts. Users move it from there. One `beside` the centre is closed until it is shown. */
  dock: (typeof DOCKS)[number];
  /** For one that is empty when the editor opens: the panel that then comes in front of it. */
  opensBehind?: string;
  component: ComponentType;
  /** What its help button opens. */
  help: Topic;
  /** Its shortcuts, in place of Alt and a digit. */
  keys?: readonly string[];
  /** Its dock grows to this while it is in front. */
  minHeightPx?: number;
  /** Drawn after the title, such as a count. */
  badge?: ComponentType;
}

/** An open file, with a tab above the centre. */
export interface Tab {
  readonly path: string;
  /** In place of its file's name. */
  readonly title?: string;
  /** What Undo, Save and Close act on while it is in front. */
  readonly document: Document;
  dispose?(): void;
}

/** What the centre shows while a matching file is in front. It stays mounted between such files. */
export interface DocumentView {
  matches(path: string): boolean;
  component: ComponentType;
  /** What the help button above it opens. */
  help: Topic;
  /** By id, what panels show in place of their own content while such a file is in front. */
  panels?: Readonly<Record<string, ComponentType>>;
  /** Makes the tab, for files that are not scenes. */
  open?(editor: Editor, path: string): Promise<Tab>;
}

/** One part of the editor. Add it to the list in `features.ts`. */
export interface Feature {
  /** Called once, before any file is open. */
  start?(editor: Editor): void;
  actions?: readonly Action[];
  panels?: readonly Panel[];
  views?: readonly DocumentView[];
}
