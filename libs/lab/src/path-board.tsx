import { Cell, findPath, NavGrid, smoothPath, type Point } from '@isorama/nav';
import type { Stage } from '@isorama/render-iso';
import { DEFAULT_TILE_UNITS, type DebugShape } from '@isorama/sim-core';
import { Button, Spacer, StageView, Toolbar, type StageViewProps } from '@isorama/ui';
import { Armchair, BrickWall, Eraser } from 'lucide-react';
import { useCallback, useRef, useState } from 'react';
import './lab.css';

const BRUSHES = [
  { cell: Cell.Slow, name: 'Slow', icon: Armchair },
  { cell: Cell.Solid, name: 'Solid', icon: BrickWall },
  { cell: Cell.Open, name: 'Open', icon: Eraser },
];
/** `A` and `B` are the ends. In lower case they stand on a slow cell. */
const LEGEND: Record<string, Cell> = {
  '#': Cell.Solid,
  '~': Cell.Slow,
  a: Cell.Slow,
  b: Cell.Slow,
};
const WALKER_RADIUS = 0.2;

const middleOf = ({ x, y }: Point) => ({ x: x + 0.5, y: y + 0.5 });

function read(rows: string[]) {
  const grid = new NavGrid(rows[0].length, rows.length);
  const ends: Point[] = [];
  rows.forEach((row, y) =>
    [...row].forEach((sign, x) => {
      grid.set(x, y, LEGEND[sign] ?? Cell.Open);
      const end = 'ab'.indexOf(sign.toLowerCase());
      if (end >= 0) ends[end] = { x, y };
    }),
  );
  return { grid, ends };
}

export interface PathBoardProps {
  /** The ground, a character to a cell. */
  rows: string[];
  onStage?(stage: Stage): void;
}

/** Ground to paint, with the shortest way between two ends that can be dragged. */
export function PathBoard({ rows, onStage }: PathBoardProps) {
  const [brush, setBrush] = useState<Cell>(Cell.Slow);
  const [length, setLength] = useState<number>();
  const held = useRef(brush);

  const setUp = useCallback<StageViewProps['setUp']>(
    (stage) => {
      const { grid, ends } = read(rows);
      const [width, height] = [rows[0].length, rows.length];
      const cellAt = (point: Point) => {
        const { x, y } = stage.camera.screenToTile(point);
        const inside = x >= 0 && y >= 0 && x < width && y < height;
        return inside ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
      };

      function show() {
        const path = findPath(grid, ends[0], ends[1]);
        const shapes: DebugShape[] = ends.flatMap((end, index): DebugShape[] => [
          { shape: 'circle', color: '#ffffff', at: middleOf(end), radius: 0.35 },
          { shape: 'text', color: '#ffffff', at: middleOf(end), text: index ? 'Goal' : 'Start' },
        ]);
        if (path) {
          const walked = smoothPath(grid, path.points, WALKER_RADIUS);
          shapes.push(
            { shape: 'path', color: '#ffffff', points: path.points.map(middleOf) },
            { shape: 'line', color: '#1d4ed8', points: walked.map(middleOf) },
          );
        }
        stage.setTerrain(
          { x: 0, y: 0, width, height, cells: grid.cells.slice() },
          DEFAULT_TILE_UNITS,
        );
        stage.setShapes(shapes);
        setLength(path?.length);
      }

      show();
      stage.camera.fit();
      onStage?.(stage);
      return {
        onDrag(start) {
          const first = cellAt(start);
          if (!first) return undefined;
          const end = ends.findIndex(({ x, y }) => x === first.x && y === first.y);
          const apply = (point: Point) => {
            const cell = cellAt(point);
            if (!cell) return;
            if (end >= 0) ends[end] = cell;
            else grid.set(cell.x, cell.y, held.current);
            show();
          };
          apply(start);
          return apply;
        },
      };
    },
    [rows, onStage],
  );

  return (
    <div className="lab lab-stage">
      <Toolbar label="Brush" className="lab-bar">
        {BRUSHES.map(({ cell, name, icon }) => (
          <Button
            key={name}
            icon={icon}
            pressed={brush === cell}
            onClick={() => setBrush((held.current = cell))}
          >
            {name}
          </Button>
        ))}
        <span className="muted">Paint, or drag an end. White is the search, blue the walk.</span>
        <Spacer />
        <output aria-label="Path" className="lab-clock">
          {length === undefined ? 'No way' : `${length.toFixed(2)} cells`}
        </output>
      </Toolbar>
      <StageView label="Ground" setUp={setUp} />
    </div>
  );
}
