export type ShipPhase = 'docked' | 'leaving' | 'travelling' | 'approaching';

/** A ship of a galaxy. Its points are the world's pixels, and systems are indexes into the level's. */
export interface FrameShip {
  id: number;
  name: string;
  /** A trader chooses its own way, and cannot be sent. */
  trader: boolean;
  phase: ShipPhase;
  /** Where it is; null while it travels between systems. */
  system: number | null;
  destination: number;
  x: number;
  y: number;
  /** Its position one tick earlier, and the way that it faces. */
  last: { x: number; y: number };
  heading: { x: number; y: number };
  /** Until its phase ends. */
  ticksLeft: number;
}
