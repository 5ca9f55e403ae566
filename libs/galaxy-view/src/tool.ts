import type { Point } from '@isorama/scene';
import type { Pins } from './pins';
import type { Pen } from './sky';

export interface Drag {
  move(to: Point): void;
  /** With no point, the drag was called off. */
  end(at?: Point): void;
}

/** One frame of what lies over the systems. At most one of its opacities is above 0. */
export interface Overlay {
  pen: Pen;
  pins: Pins;
  galaxyOpacity: number;
  insideOpacity: number;
}

/** What an app adds to an overview. Points are screen pixels. */
export interface OverviewTool {
  /** Takes the drag that starts here, which would otherwise pan. Never asked inside a system. */
  onDrag?(start: Point): Drag | undefined;
  onClickInside?(point: Point): void;
  /** Follows a system's name in its label. */
  noteOn?(system: number): string | undefined;
  /** Its labels come before those of the systems. */
  draw?(overlay: Overlay): void;
}
