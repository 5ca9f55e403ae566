import { ANGLE_FACING } from '@isorama/packs/level';
import { TO_CAMERA } from '../render/camera';
import { COLORS, glossy, glowing, matte, weathered, type ColorName } from './palette';
import { ball, box, cone, dot, group, move, pair, pitch, repeat, rod, turn } from '../render/model';
import type { Model, Part, Vec } from '../render/model';
import { hash } from '../render/noise';
import { drawSprite, type Sprite } from '../render/sprite';
import { SEAT_HEIGHT } from './figures';

// Each piece is made for an occupant who is on the origin and faces +x.

export function atAngle(model: Model, angle: number): Model {
  return turn(model, Math.atan2(ANGLE_FACING[angle].y, ANGLE_FACING[angle].x));
}

/** Draws a seat whole, and then again only the parts that would hide its occupant. */
export function drawSeat(seat: Model, angle: number): { back: Sprite; front: Sprite } {
  const model = atAngle(seat, angle);
  const nearer = ([x, y]: Vec) => dot([x, y, 0], TO_CAMERA);
  const facesAway = angle >= 2;
  // Seen from behind, the near rim of the seat hides the legs too.
  const hides = (point: Vec, { centre }: Part) =>
    centre[2] > SEAT_HEIGHT
      ? nearer(centre) > 0.04
      : facesAway && point[2] > SEAT_HEIGHT / 2 && nearer(point) > 0.04;
  return {
    back: drawSprite(model),
    front: drawSprite(model, { keep: (point, part) => part !== undefined && hides(point, part) }),
  };
}

export function woodenChair(): Model {
  const wood = weathered(COLORS.wood);
  return group(
    pair((x) =>
      pair((y) =>
        box(matte('bark'), [x * 0.15 - 0.03, y * 0.18, 0], [0.06, 0.06, SEAT_HEIGHT - 0.04]),
      ),
    ),
    box(wood, [-0.03, 0, SEAT_HEIGHT - 0.06], [0.38, 0.46, 0.06]),
    pair((side) => box(matte('bark'), [-0.21, side * 0.11, SEAT_HEIGHT], [0.05, 0.05, 0.36])),
    repeat(2, (slat) => box(wood, [-0.18, 0, SEAT_HEIGHT + 0.1 + slat * 0.14], [0.04, 0.46, 0.11])),
  );
}

export function crewChair(cushion: ColorName, back = 0.36): Model {
  return group(
    cone(glossy('navy'), [0, 0, 0], 0.04, 0.21, 0.18),
    cone(glossy('steel'), [0, 0, 0.04], 0.12, 0.05),
    box(glossy('white'), [-0.03, 0, SEAT_HEIGHT - 0.1], [0.36, 0.42, 0.06], 0.03),
    box(matte(cushion), [-0.02, 0, SEAT_HEIGHT - 0.06], [0.33, 0.35, 0.06], 0.03),
    move(
      pitch(
        group(
          box(glossy('white'), [-0.05, 0, 0], [0.06, 0.4, back + 0.04], 0.03),
          box(matte(cushion), [0, 0, 0.05], [0.07, 0.33, back], 0.035),
        ),
        -0.12,
      ),
      [-0.15, 0, SEAT_HEIGHT - 0.06],
    ),
  );
}

export function captainsChair(): Model {
  return group(
    cone(glossy('navy'), [0, 0, 0], 0.025, 0.47),
    cone(glowing('cyan'), [0, 0, 0], 0.028, 0.42),
    cone(glossy('slate'), [0, 0, 0], 0.032, 0.39),
    crewChair('red', 0.52),
    box(glossy('gold'), [-0.26, 0, 0.36], [0.04, 0.09, 0.3]),
    pair((side) =>
      group(
        box(glossy('white'), [0, side * 0.26, 0.12], [0.4, 0.1, 0.28], 0.035),
        box(glossy('navy'), [0.02, side * 0.26, 0.39], [0.36, 0.11, 0.035]),
        box(glowing(side > 0 ? 'cyan' : 'orange'), [0.12, side * 0.26, 0.42], [0.1, 0.06, 0.012]),
      ),
    ),
  );
}

/** A desk to stand at, with a see-through display whose bars move over four frames. */
export function consoleDesk(light: ColorName, frame: number): Model {
  const panel = group(
    box(glossy('white'), [0, 0, 0], [0.26, 0.8, 0.06], 0.025),
    box(glossy('ink'), [0, 0, 0.03], [0.2, 0.72, 0.035]),
    repeat(12, (key) => {
      const color = hash(key, frame) < 0.3 ? 'white' : light;
      return box(
        glowing(color),
        [(key % 2) * 0.08 - 0.04, (key >> 1) * 0.11 - 0.275, 0.06],
        [0.045, 0.075, 0.01],
      );
    }),
  );
  return group(
    box(glossy('navy'), [0.36, 0, 0], [0.24, 0.66, 0.06]),
    box(glossy('steel'), [0.37, 0, 0.05], [0.18, 0.58, 0.38], 0.03),
    box(glowing(light), [0.37, 0, 0.26], [0.19, 0.4, 0.03]),
    move(pitch(panel, -0.35), [0.35, 0, 0.41]),
    pair((side) => rod(glossy('navy'), [0.46, side * 0.31, 0.48], [0.46, side * 0.31, 0.8], 0.014)),
    rod(glowing(light), [0.46, -0.31, 0.79], [0.46, 0.31, 0.79], 0.008),
    repeat(7, (bar) =>
      box(
        glowing(light),
        [0.46, (bar - 3) * 0.078, 0.56],
        [0.01, 0.05, 0.04 + 0.16 * hash(bar, frame, 3)],
      ),
    ),
  );
}

export function table(): Model {
  return group(
    cone(glossy('navy'), [0, 0, 0], 0.05, 0.26, 0.22),
    cone(glossy('steel'), [0, 0, 0.05], 0.33, 0.07),
    box(glossy('navy'), [0, 0, 0.34], [0.82, 0.92, 0.07], 0.03),
    box(matte('wood'), [0, 0, 0.4], [0.74, 0.84, 0.03]),
    box(matte('slate'), [0.18, 0.12, 0.43], [0.2, 0.3, 0.015]),
    ball(matte('lime'), [0.18, 0.16, 0.46], [0.06, 0.06, 0.035]),
    cone(glossy('red'), [-0.2, -0.22, 0.43], 0.09, 0.042),
    cone(glossy('blue'), [0.2, -0.2, 0.43], 0.09, 0.042),
    cone(matte('white'), [-0.18, 0.15, 0.43], 0.015, 0.11),
  );
}

export function bed(): Model {
  return group(
    box(glossy('slate'), [0, 0, 0], [0.98, 0.62, 0.16], 0.03),
    box(matte('white'), [0.02, 0, 0.14], [0.9, 0.56, 0.1], 0.04),
    box(matte('blue'), [0.15, 0, 0.13], [0.65, 0.6, 0.13], 0.04),
    box(matte('steel'), [-0.13, 0, 0.14], [0.11, 0.61, 0.13], 0.04),
    box(matte('white'), [-0.32, 0, 0.23], [0.18, 0.38, 0.08], 0.04),
    box(glossy('steel'), [-0.46, 0, 0], [0.06, 0.64, 0.46], 0.03),
    ball(glowing('gold'), [-0.43, 0.2, 0.38], 0.028),
  );
}
