import type { Figure } from '@isorama/render-iso';
import {
  allObjects,
  floorOfObject,
  floorPoint,
  placementsOf,
  resolveFurniture,
  type Furniture,
  type Scene,
  type TilePoint,
} from '@isorama/scene';
import { ANGLE_FACING } from '@isorama/packs/level';
import { cellInView } from '../../geometry/floor-surfaces';
import { distance, minus, plus } from '../../geometry/plane';
import { COLORS, groundCircle } from '../../toolbox/marks';
import type { Pointer, Preview, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';

/** A direction in tile axes, as the eighths of a turn that a figure faces. */
const eighthsOf = ({ x, y }: TilePoint) => Math.round(Math.atan2(y, x) / (Math.PI / 4)) & 7;

/** A figure using a piece of furniture, as a match would show it. */
export function userOf({ pivot, facing, job }: Furniture): Figure {
  const pose = job === 'sit' ? 'sit' : 'idle';
  return { x: pivot.x, y: pivot.y, look: 'crew', pose, facing: eighthsOf(ANGLE_FACING[facing]) };
}

/** A user for each station in the scene and its instances. */
function usersOf(scene: Scene): Figure[] {
  return placementsOf(scene).flatMap((placement) =>
    (placement.visible ? allObjects(placement.scene.map) : []).flatMap((one) => {
      const object = placement.resolve(one);
      const piece = object.type === 'Furniture' && object.visible && resolveFurniture(object);
      if (!piece || piece.job === 'none') return [];
      return [
        {
          ...userOf(piece),
          ...plus(piece.pivot, placement.offset),
          floor: floorOfObject(placement, one.id),
        },
      ];
    }),
  );
}

/** The dummy stays where it was left under every tool, so that an edit to a Z-bias shows at once. */
function dummyPreview({ settings: { dummy }, scene, stack }: Toolbox): Preview {
  if (!dummy) return {};
  const ring = scene.ground.isPlane
    ? [groundCircle(scene.ground, dummy, 0.3).map((at) => stack.lift(at, dummy.floor))]
    : [];
  return {
    ghosts: { figures: [dummy] },
    marks: [
      { kind: 'lines', paths: ring, closed: true, color: COLORS.hover, dashed: true, widthPx: 1 },
    ],
  };
}

export const dummyTool: Tool = {
  lasting: dummyPreview,
  hint: () =>
    'Drag the dummy to see what hides it · It uses a station · Ctrl: walk past · Esc: remove',
  hover: () => ({ cursor: 'grab' }),
  press(box) {
    const users = usersOf(box.scene);
    let [last, facing] = [undefined as TilePoint | undefined, box.settings.dummy?.facing ?? 1];
    return {
      move({ at, ctrl }: Pointer) {
        const { floor = 0 } = cellInView(box.tab, at);
        const { x, y } = box.scene.ground.fromScreen(box.stack.lower(at, floor));
        last ??= { x, y };
        if (distance(last, { x, y }) > 0.2)
          [last, facing] = [{ x, y }, eighthsOf(minus({ x, y }, last))];
        const cell = floorPoint({ x, y });
        const user = users.find(
          (one) => one.floor === floor && distance(floorPoint(one), cell) === 0,
        );
        const walking: Figure = { x, y, floor, look: 'crew', pose: 'idle', facing };
        box.set({ dummy: user && !ctrl ? user : walking });
        return { cursor: 'grabbing' };
      },
    };
  },
};
