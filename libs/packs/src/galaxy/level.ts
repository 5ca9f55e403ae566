/** A system of a galaxy, in its world's pixels. Its position is its middle. */
export interface LevelSystem {
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
}
