import type { Ghosts, Hit } from '@isorama/render-iso';
import type { Rect, ScreenPoint } from '@isorama/scene';
import type { Figure } from '../geometry/figures';
import type { Mark } from './marks';
import type { Toolbox } from './toolbox';

/** The mouse over the map. Places in the tools are pixels of the map's picture, with no camera. */
export interface Pointer {
  at: ScreenPoint;
  shift?: boolean;
  /** Ctrl, or ⌘ on a Mac. */
  ctrl?: boolean;
  alt?: boolean;
  /** The right button. */
  secondary?: boolean;
}

/** What the tools need from whatever shows the scene. */
export interface View {
  readonly zoom: number;
  /** What is drawn at a place, front to back. */
  pick(at: ScreenPoint): readonly Hit[];
  /** The box around an object's picture, if it has one. */
  boundsOf(objectId: number): Rect | undefined;
  /** How many cells' heights a tile's picture rises above its cell. Undefined while that loads. */
  riseOf(gid: number): number | undefined;
  /** Resolves once the pictures that were asked for have loaded. */
  settled(): Promise<void>;
  /** Scrolls no further than it must to show a place. */
  keepInSight(at: ScreenPoint): void;
  /** Selects a unit of the running match. */
  inspectUnit(id: number): void;
}

/** What a tool shows without changing the scene. */
export interface Preview {
  ghosts?: Ghosts;
  /** The ids of objects that are not drawn, since their ghosts stand in for them. */
  lifted?: ReadonlySet<number>;
  marks?: readonly Mark[];
  /** Objects not yet in the scene. Those that have no picture are drawn as outlines and markers. */
  figures?: readonly Figure[];
  /** Shows the floors up to this one, in place of those that the user has chosen. */
  floor?: number;
  /** A CSS cursor. */
  cursor?: string;
  /** For the status bar, such as the size of a rectangle. */
  status?: string;
}

/** From a button's press to its release. All of its edits are one undo step. */
export interface Gesture {
  /** Called at the press too. */
  move?(pointer: Pointer): Preview | undefined;
  release?(pointer: Pointer): void;
}

export interface Tool {
  /** How it is used, shown at the foot of the viewport. */
  hint(box: Toolbox): string;
  /** Whether it takes the right button, which otherwise opens the context menu. */
  takesSecondary?: boolean;
  /** Whether it joins things on two floors, so that the user may change floor while using it. */
  crossesFloors?: boolean;
  /** What it shows wherever the pointer is. */
  standing?(box: Toolbox): Preview;
  /** What it leaves on show while any tool is in hand. */
  lasting?(box: Toolbox): Preview;
  hover?(box: Toolbox, pointer: Pointer): Preview;
  press(box: Toolbox, pointer: Pointer): Gesture | undefined;
  doubleClick?(box: Toolbox, pointer: Pointer): void;
  /** Enter finishes what it has begun. Unset: Enter is a click. */
  confirm?(box: Toolbox): void;
  /** Called before any tool is chosen while this one is in hand. */
  putDown?(box: Toolbox): void;
}

/** A grip on the selected object, which changes one thing about it. */
export interface Handle {
  mark: Mark & { kind: 'handle' };
  cursor: string;
  press(pointer: Pointer): Gesture | undefined;
}
