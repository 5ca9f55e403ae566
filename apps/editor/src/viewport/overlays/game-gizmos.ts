import type { Ground } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import type { DebugShape } from '@isorama/sim-core';
import { ScanEye } from 'lucide-react';
import { SceneGizmos } from '../../game/gizmos';
import type { Stack } from '../../model';
import { groundCircle, type Mark } from '../../toolbox/marks';
import type { Toolbox } from '../../toolbox/toolbox';
import type { Overlay } from './overlay';

const AREA = { kind: 'lines', closed: true, fill: 0.16, widthPx: 1 } as const;

function marksOf(shape: DebugShape, ground: Ground, stack: Stack): Mark[] {
  const { color } = shape;
  const floor = 'at' in shape ? shape.at.floor : undefined;
  const onScreen = (points: TilePoint[]) =>
    points.map((point) => stack.lift(ground.toScreen(point), floor ?? point.floor));
  const circle = (at: TilePoint, radius: number) =>
    groundCircle(ground, at, radius).map((point) => stack.lift(point, floor));
  switch (shape.shape) {
    case 'circle':
      return [{ ...AREA, color, fill: 0, paths: [circle(shape.at, shape.radius)] }];
    case 'band': {
      const radii = [shape.outer, shape.inner].filter((radius) => radius > 0);
      return [{ ...AREA, color, paths: radii.map((one) => circle(shape.at, one)) }];
    }
    case 'fan':
      return [{ ...AREA, color, paths: [onScreen([shape.at, ...shape.rim])] }];
    case 'text':
      return [{ kind: 'text', color, at: onScreen([shape.at])[0], text: shape.text }];
    default: {
      const points = onScreen(shape.points);
      const dotted = shape.shape === 'path' ? points.slice(1) : [];
      return [
        { kind: 'lines', color, paths: [points] },
        ...dotted.map((at): Mark => ({ kind: 'handle', style: 'faint', color, at })),
      ];
    }
  }
}

const ofBoxes = new WeakMap<Toolbox, SceneGizmos>();

export function gizmosOf(box: Toolbox): SceneGizmos {
  const gizmos =
    ofBoxes.get(box) ?? new SceneGizmos(box.editor, box.scene, () => box.stirred.emit());
  ofBoxes.set(box, gizmos);
  return gizmos;
}

/** What the project's game draws, such as vision cones. A running match draws its own. */
export const gameGizmoOverlay: Overlay = {
  id: 'game',
  toggle: {
    title: 'Game Gizmos',
    icon: ScanEye,
    onAtFirst: true,
    suits: (scene) => scene.settings.game !== undefined,
  },
  draw({ pen, box, playing }) {
    if (playing) return;
    for (const shape of gizmosOf(box).current()) {
      const { floor = 0 } = 'at' in shape ? shape.at : (shape.points.at(0) ?? {});
      if (!box.tab.facesFloor(floor)) continue;
      for (const mark of marksOf(shape, box.scene.ground, box.stack)) pen.mark(mark);
    }
  },
};
