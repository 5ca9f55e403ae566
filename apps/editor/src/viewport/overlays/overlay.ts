import type { Stage } from '@isorama/render-iso';
import type { Rect, Scene } from '@isorama/scene';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { SceneTab } from '../../model';
import type { Preferences, ToolName } from '../../toolbox/settings';
import type { Toolbox } from '../../toolbox/toolbox';
import type { Pen } from '../pen';
import type { Screen } from '../screen';

export interface OverlayFrame {
  pen: Pen;
  /** The tab and the editor are reached through it. */
  box: Toolbox;
  /** The scene on the stage: the tab's own, or a copy of it as it was. */
  scene: Scene;
  stage: Stage;
  /** The part of the map's picture that is on screen. */
  visible: Rect;
  /** Whether a match is running in this scene. */
  playing: boolean;
}

/** A picture that is stretched over a rectangle of a floor's cells. */
export interface Wash {
  area: Rect;
  picture: CanvasImageSource;
  opacity?: number;
}

/** Something drawn over the scene. Add it to `OVERLAYS`; call `redrawViewport` when its data changes. */
export interface Overlay {
  id: string;
  /** Gives it the action `view.<id>` in the View menu. Without this it is always drawn. */
  toggle?: {
    title: string;
    icon: LucideIcon;
    keys?: readonly string[];
    onAtFirst?: boolean;
    /** It has a button in the toolbar only for such scenes. Without this, for all. */
    suits?(scene: Scene): boolean;
  };
  /** It shows while this tool is in hand, even when switched off. */
  tool?: ToolName;
  /** Whether it changes with each frame of a running match. */
  live?: boolean;
  /** Elements over the stage, for what can be clicked. */
  layer?: ComponentType<{ screen: Screen; tab: SceneTab }>;
  /** What it lays on a floor, under all that overlays `draw`. */
  wash?(frame: OverlayFrame, floor: number): Wash | undefined;
  draw?(frame: OverlayFrame): void;
}

export function isShown({ id, toggle }: Overlay, { overlays }: Preferences): boolean {
  return !toggle || (overlays[id] ?? toggle.onAtFirst ?? false);
}
