import { LOOKS, type Look } from '@isorama/packs';
import { POSES, type Pose } from '@isorama/sim-core';
import { BUILDING_KINDS, PICKUP_KINDS } from '@isorama/packs/level';
import { BUILDINGS } from '../models/buildings';
import { figure } from '../models/figures';
import { drawSeat, woodenChair } from '../models/furniture';
import { drawFloor, terrain } from '../models/ground';
import { wallBlock } from '../models/masonry';
import { flowers, pebbles, rocks, tufts } from '../models/nature';
import { PICKUPS } from '../models/pickups';
import { ANIMATIONS } from '../models/stances';
import { turn } from '../render/model';
import { Picture } from '../render/picture';
import { drawSprite, type Sprite } from '../render/sprite';
import { range, type Sheet } from './sheet';

const WIDTH = 4096;
const GUTTER = 2;

export function drawFigure(look: Look, pose: Pose, facing: number, frame: number): Sprite {
  return drawSprite(turn(figure(look, pose, frame), (facing * Math.PI) / 4), { token: true });
}

function byKey<Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) {
  return Object.fromEntries(keys.map((key) => [key, make(key)]));
}

/** The renderer's built-in pictures, with the data that libs/render-iso/src/art/index.ts reads. */
export function drawAtlas(): Sheet {
  const entries: { picture: Picture; numbers: number[]; at: number }[] = [];
  /** Gives a sprite's six numbers for each picture. Packing fills in the x and y of each. */
  const add = ({ base, mask }: { base: Picture; mask?: Picture }) => {
    const numbers: number[] = [];
    for (const picture of mask?.width ? [base, mask] : [base]) {
      entries.push({ picture, numbers, at: numbers.length });
      numbers.push(0, 0, picture.width, picture.height, picture.left, picture.top);
    }
    return numbers;
  };
  const data = {
    units: byKey(LOOKS, (look) =>
      byKey(POSES, (pose) => {
        const { frames, ...timing } = ANIMATIONS[pose];
        const facings = range(8, (facing) =>
          range(frames, (frame) => add(drawFigure(look, pose, facing, frame))),
        );
        return { ...timing, facings };
      }),
    ),
    pickups: byKey(PICKUP_KINDS, (kind) => add(drawSprite(PICKUPS[kind], { token: true }))),
    buildings: byKey(BUILDING_KINDS, (kind) => add(drawSprite(BUILDINGS[kind]))),
    seats: range(4, (angle) => {
      const { back, front } = drawSeat(woodenChair(), angle);
      return { back: add(back), front: add(front) };
    }),
    terrain: {
      ground: range(6, (variant) =>
        add({ base: drawFloor(terrain(['grass', 'grass', 'grass', 'grass'], variant)) }),
      ),
      decor: [
        tufts(0),
        tufts(1),
        tufts(2),
        flowers(0, 'white'),
        flowers(2, 'gold'),
        pebbles(0),
      ].map((model) => add(drawSprite(model))),
      rock: range(4, (seed) => add(drawSprite(rocks(seed)))),
      wall: range(3, (seed) => add(drawSprite(wallBlock(seed)))),
    },
  };

  // Shelves of like height waste little, and the tallest first keeps each shelf even.
  let [x, y, bottom] = [GUTTER, GUTTER, 0];
  for (const { picture, numbers, at } of entries.sort(
    (a, b) => b.picture.height - a.picture.height,
  )) {
    if (x + picture.width + GUTTER > WIDTH) [x, y] = [GUTTER, bottom];
    numbers.splice(at, 2, x, y);
    x += picture.width + GUTTER;
    bottom = Math.max(bottom, y + picture.height + GUTTER);
  }
  const image = new Picture(WIDTH, bottom);
  for (const { picture, numbers, at } of entries) {
    image.paste(picture, numbers[at] - picture.left, numbers[at + 1] - picture.top);
  }
  return { image, paletteSize: 256, index: { extension: 'json', text: JSON.stringify(data) } };
}
