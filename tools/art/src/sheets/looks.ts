import { LOOKS, type Look } from '@isorama/packs';
import { BUILDING_KINDS, PICKUP_KINDS } from '@isorama/packs/level';
import { POSES, TICKS_PER_SECOND, type Pose } from '@isorama/sim-core';
import { BUILDINGS } from '../models/buildings';
import { figure } from '../models/figures';
import { doorLeaf, doorPost, doorSill, exitPad, lever } from '../models/fixtures';
import { drawSeat, woodenChair } from '../models/furniture';
import { drawFloor, terrain } from '../models/ground';
import { wallBlock } from '../models/masonry';
import { flowers, pebbles, rocks, tufts } from '../models/nature';
import { PICKUPS } from '../models/pickups';
import { ANIMATIONS } from '../models/stances';
import { turn } from '../render/model';
import { drawSprite, type Sprite } from '../render/sprite';
import { lookSheet, type Clip } from './look-sheet';
import { range, type Sheet } from './sheet';

/** Where each eighth of a turn in tile axes points on the screen of an isometric map. */
export const COMPASS = ['se', 's', 'sw', 'w', 'nw', 'n', 'ne', 'e'];

export function drawFigure(look: Look, pose: Pose, facing: number, frame: number): Sprite {
  return drawSprite(turn(figure(look, pose, frame), (facing * Math.PI) / 4), { token: true });
}

/** A row for each direction, with the frames of every pose along it. */
const figureRows = (look: Look): Clip[][] =>
  COMPASS.map((direction, facing) =>
    POSES.map((action) => ({
      action,
      direction,
      frames: range(ANIMATIONS[action].frames, (frame) => drawFigure(look, action, facing, frame)),
      durationMs: Math.round((ANIMATIONS[action].ticksPerFrame * 1000) / TICKS_PER_SECOND),
    })),
  );

const still = (sprite: Sprite): Clip[][] => [[{ action: 'idle', frames: [sprite] }]];

/** The seat of furniture that has no picture. Its frames are its angles, and its user goes between the two. */
function seatRows(): Clip[][] {
  const seats = range(4, (angle) => drawSeat(woodenChair(), angle));
  return (['back', 'front'] as const).map((action) => [
    { action, frames: seats.map((seat) => seat[action]) },
  ]);
}

/** By the way that a door faces, its length. Those across an orthogonal map's cells are not a tile long. */
const DOOR_LENGTHS = { se: 1, s: Math.SQRT1_2, sw: 1, e: Math.SQRT2 };

const doorRows = (): Clip[][] =>
  Object.entries(DOOR_LENGTHS).map(([direction, length]) => {
    const models = {
      shut: doorLeaf(length, false),
      locked: doorLeaf(length, true),
      open: doorSill(length),
      post: doorPost(),
    };
    const radians = (COMPASS.indexOf(direction) * Math.PI) / 4;
    return Object.entries(models).map(([action, model]) => ({
      action,
      direction,
      frames: [drawSprite(turn(model, radians))],
    }));
  });

const switchRows = (): Clip[][] => [
  ['off', 'on'].map((action) => ({
    action,
    frames: [drawSprite(lever(action === 'on'), { token: true })],
  })),
];

/** A world with no scene. An action's frames are variants of one tile, and any two of ground join. */
function terrainRows(): Clip[][] {
  const grass = (variant: number) => terrain(['grass', 'grass', 'grass', 'grass'], variant);
  const decor = [...range(3, tufts), flowers(0, 'white'), flowers(2, 'gold'), pebbles(0)];
  return [
    [{ action: 'ground', frames: range(6, (variant) => ({ base: drawFloor(grass(variant)) })) }],
    [{ action: 'decor', frames: decor.map((model) => drawSprite(model)) }],
    [{ action: 'rock', frames: range(4, (seed) => drawSprite(rocks(seed))) }],
    [{ action: 'wall', frames: range(3, (seed) => drawSprite(wallBlock(seed))) }],
  ];
}

const each = <Name extends string>(names: readonly Name[], rows: (name: Name) => Clip[][]) =>
  Object.fromEntries(names.map((name) => [name, () => lookSheet(name, rows(name))]));

/** The renderer's built-in looks, by name. */
export const LOOK_SHEETS: Record<string, () => Sheet> = {
  ...each(LOOKS, figureRows),
  ...each(PICKUP_KINDS, (kind) => still(drawSprite(PICKUPS[kind], { token: true }))),
  ...each(BUILDING_KINDS, (kind) => still(drawSprite(BUILDINGS[kind]))),
  ...each(['door'], doorRows),
  ...each(['switch'], switchRows),
  ...each(['exit'], () => still(drawSprite(exitPad()))),
  ...each(['seat'], seatRows),
  ...each(['terrain'], terrainRows),
};
