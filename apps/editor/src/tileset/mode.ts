import type { Tileset } from '@isorama/scene';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { TilesetTab } from '../model/tileset-tab';

export interface ModeProps {
  tab: TilesetTab;
}

/**
 * One way of working on a tileset. List it in `modes.ts`. Its components are rendered again
 * whenever the tileset or the selection changes, and are mounted anew for each tab.
 */
export interface TilesetMode {
  id: string;
  title: string;
  icon: LucideIcon;
  /** Whether it is offered for a tileset. Without this, it always is. */
  suits?(tileset: Tileset): boolean;
  /** Fills the tab, under the row of modes. Most put a `Sheet` there. */
  View: ComponentType<ModeProps>;
  /** Shown in the Inspector. */
  Inspector: ComponentType<ModeProps>;
  /** Shown in the Tiles panel, under the tab. Without it, the selected tiles stand there. */
  Shelf?: ComponentType<ModeProps>;
}
