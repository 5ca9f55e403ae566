import type { Furniture, Scene, ScreenPoint } from '@isorama/scene';
import { IconButton, Button, Spacer, Toolbar, ToolbarSeparator, useSize } from '@isorama/ui';
import {
  Crosshair,
  FlipVertical2,
  Grid2x2Check,
  Redo2,
  Scissors,
  Undo2,
  UserRound,
} from 'lucide-react';
import { useMemo, useRef, useState, type PointerEvent } from 'react';
import { useStore } from 'zustand';
import { rectCells } from '../geometry/shapes';

import { COLORS, type Mark } from '../toolbox/marks';
import { layoutMarks } from '../tools/objects/highlight';
import { MAX_REACH, type Bench } from './bench';
import { ANGLES, layOutDesign } from './design';
import { framingOf, PieceView, toWorld } from './piece-view';

const ANGLE_NAMES = ['down-left', 'down-right', 'up-right', 'up-left'];
const THUMBNAIL = { width: 116, height: 108 };
const GRAB_PX = 8;

const MODES = [
  {
    mode: 'pivot',
    title: 'Pivot',
    icon: Crosshair,
    hint: 'Drag the pivot to where its user stands or sits.',
  },
  {
    mode: 'footprint',
    title: 'Footprint',
    icon: Grid2x2Check,
    hint: 'Click or drag over cells to add them, or to take them away.',
  },
  {
    mode: 'cut',
    title: 'Cut front',
    icon: Scissors,
    hint: 'Click around the part that hides its user, then the first corner again.',
  },
] as const;

function groundMark({ grid }: Scene, reach: number): Mark {
  const side = 2 * reach + 1;
  const cells = rectCells({ x: -reach, y: -reach, width: side, height: side });
  return {
    kind: 'lines',
    paths: cells.map(({ x, y }) => grid.cellOutline(x, y)),
    closed: true,
    color: '#39415299',
  };
}

function toolMarks(bench: Bench, piece: Furniture, pointer: ScreenPoint | undefined): Mark[] {
  const { mode, corners } = bench.now;
  const { grid } = bench.scene;
  if (mode === 'pivot')
    return [{ kind: 'handle', at: bench.scene.ground.toScreen(piece.pivot), style: 'round' }];
  if (mode === 'footprint') {
    const cell = pointer && grid.cellAt(pointer);
    return cell
      ? [
          {
            kind: 'lines',
            paths: [grid.cellOutline(cell.x, cell.y)],
            closed: true,
            color: COLORS.tool,
          },
        ]
      : [];
  }
  const drawing = corners.length > 0;
  const outline = drawing ? corners : bench.cutOutline;
  const path = drawing && pointer ? [...outline, pointer] : outline;
  const color = drawing ? COLORS.tool : COLORS.selection;
  return [
    { kind: 'lines', paths: [path], closed: true, color, fill: 0.15, dashed: drawing },
    ...outline.map((at): Mark => ({ kind: 'handle', at, style: 'round', color })),
  ];
}

/** The large view that is edited, above all four angles. */
export function BenchViews({ bench }: { bench: Bench }) {
  const { scene } = bench;
  const { design, angle, flipX, figure, mode, done, undone } = useStore(bench.state);
  const [size, holder] = useSize();
  const drag = useRef<(at: ScreenPoint) => void>(undefined);
  const [pointer, setPointer] = useState<ScreenPoint>();
  const pieces = useMemo(
    () => ANGLES.map((one) => layOutDesign(scene, design, { angle: one, flipX })),
    [scene, design, flipX],
  );
  const piece = pieces[angle];
  // The footprint's reach at the press holds through a drag, so the ground stays under the pointer.
  const reach = Math.max(0, ...design.footprint.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  const [heldReach, setHeldReach] = useState<number>();
  const margin = mode === 'cut' ? 0 : (heldReach ?? reach) + (mode === 'footprint' ? 1 : 0.4);
  const framing = framingOf(scene, pieces, size, margin);
  const ground = groundMark(scene, Math.min(MAX_REACH, reach + 3));

  const placeOf = ({ nativeEvent }: PointerEvent) =>
    toWorld(framing, size, { x: nativeEvent.offsetX, y: nativeEvent.offsetY });
  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setHeldReach(reach);
    drag.current = bench.press(placeOf(event), GRAB_PX / framing.zoom);
  }

  return (
    <div className="bench-views">
      <Toolbar label="Workbench tools">
        {MODES.map((one) => (
          <Button
            key={one.mode}
            variant="ghost"
            icon={one.icon}
            pressed={mode === one.mode}
            onClick={() => bench.look({ mode: one.mode })}
          >
            {one.title}
          </Button>
        ))}
        <Spacer />
        <IconButton
          icon={UserRound}
          label="Show a figure"
          pressed={figure && design.job !== 'none'}
          disabled={design.job === 'none'}
          onClick={() => bench.look({ figure: !figure })}
        />
        <IconButton
          icon={FlipVertical2}
          label="Show it flipped"
          pressed={flipX}
          onClick={() => bench.look({ flipX: !flipX })}
        />
        <ToolbarSeparator />
        <IconButton
          icon={Undo2}
          label="Undo"
          disabled={done.length === 0}
          onClick={() => bench.undo()}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          disabled={undone.length === 0}
          onClick={() => bench.redo()}
        />
      </Toolbar>
      <div ref={holder} className="bench-stage">
        <PieceView
          {...{ scene, piece, size, framing }}
          role="img"
          aria-label="The piece, at the chosen angle"
          tabIndex={-1}
          used={figure && design.job !== 'none' && piece.pictures.length > 0}
          under={[ground, ...layoutMarks(scene, piece)]}
          over={toolMarks(bench, piece, pointer)}
          onPointerDown={press}
          onPointerMove={(event) => {
            setPointer(placeOf(event));
            drag.current?.(placeOf(event));
          }}
          onPointerLeave={() => setPointer(undefined)}
          onLostPointerCapture={() => setHeldReach((drag.current = undefined))}
        />
        <div className="viewport-hint">
          {piece.pictures.length === 0
            ? 'Choose tiles for this layer on the right.'
            : MODES.find((one) => one.mode === mode)?.hint}
        </div>
      </div>
      <div className="bench-angles" role="group" aria-label="Angles">
        {pieces.map((one, index) => (
          <button
            key={index}
            type="button"
            className="swatch"
            aria-pressed={index === angle}
            onClick={() => bench.look({ angle: index })}
          >
            <PieceView
              scene={scene}
              piece={one}
              size={THUMBNAIL}
              framing={framingOf(scene, pieces, THUMBNAIL)}
              used={figure && design.job !== 'none' && one.pictures.length > 0}
              aria-hidden
            />
            <span>
              {index} · {ANGLE_NAMES[one.facing]}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
