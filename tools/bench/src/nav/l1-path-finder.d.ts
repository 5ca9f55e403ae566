declare module 'l1-path-finder' {
  import type { NdArray } from 'ndarray';

  export default function createPlanner(grid: NdArray): {
    search(x: number, y: number, toX: number, toY: number, path: number[]): number;
  };
}
