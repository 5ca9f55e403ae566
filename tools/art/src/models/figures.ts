import type { Look } from '@isorama/packs';
import type { Pose } from '@isorama/sim-core';
import {
  ball,
  box,
  cone,
  cut,
  group,
  move,
  pair,
  pitch,
  repeat,
  rod,
  roll,
  scale,
  turn,
} from '../render/model';
import type { Material, Model } from '../render/model';
import { glossy, glowing, matte, TEAM, TEAM_DARK } from './palette';
import { stanceOf, type Stance, type Style } from './stances';

/** The height of every seat, and so of the underside of a sitting figure. */
export const SEAT_HEIGHT = 0.24;
const THIGH = 0.16;
const SHIN = 0.2;
const ARM = 0.25;

/** What tells one two-legged look from another. The body's origin is the hips. */
interface Outfit {
  style: Style;
  body: Model;
  /** Its origin is the middle of the skull. */
  head: Model;
  /** Their origin is the hand, and the arm comes down from +z. */
  rightHand?: Model;
  leftHand?: Model;
  sleeves: Material;
  hands: Material;
  legs: Material;
  boots: Material;
  /** Above 1 it is broader, with longer arms and a lower head. */
  bulk?: number;
}

const torso = (cloth: Material, belt: Material) =>
  group(
    box(cloth, [0, 0, 0], [0.19, 0.27, 0.33], 0.07),
    box(belt, [0, 0, 0.02], [0.205, 0.285, 0.055], 0.027),
    box(glossy('gold'), [0.1, 0, 0.025], [0.02, 0.05, 0.045]),
  );
const face = (skin: Material) =>
  group(
    ball(skin, [0, 0, 0], [0.125, 0.13, 0.125]),
    pair((side) => ball(matte('ink'), [0.112, side * 0.05, 0.005], [0.015, 0.016, 0.026])),
  );
const hair = (material: Material) =>
  cut(ball(material, [-0.015, 0, 0.02], [0.142, 0.145, 0.135]), [0.7, 0, -0.8], 0.03);
const pauldrons = (material: Material, radius: number) =>
  pair((side) => ball(material, [0, side * 0.165, 0.3], [radius, radius, radius * 0.75]));
const cape = (length: number) =>
  move(pitch(box(TEAM, [0, 0, -length], [0.035, 0.29, length]), 0.2), [-0.1, 0, 0.33]);
const gun = (length: number) =>
  group(
    box(glossy('navy'), [0.04, 0, -length], [0.075, 0.05, length + 0.06]),
    rod(glossy('steel'), [0.05, 0, -length], [0.05, 0, -length - 0.08], 0.018),
    box(glowing('cyan'), [0.05, 0, -length * 0.8], [0.02, 0.058, length * 0.5]),
  );

const OUTFITS: Record<Exclude<Look, 'animal'>, Outfit> = {
  survivor: {
    style: 'swing',
    body: group(
      torso(TEAM, matte('bark')),
      cone(matte('cream'), [0, 0, 0.29], 0.06, 0.12, 0.1),
      box(matte('wood'), [-0.14, 0, 0.08], [0.12, 0.2, 0.2], 0.04),
      rod(TEAM_DARK, [-0.16, -0.13, 0.31], [-0.16, 0.13, 0.31], 0.05),
    ),
    head: group(face(matte('skin')), hair(matte('bark'))),
    rightHand: group(
      rod(matte('wood'), [-0.06, 0, 0], [0.33, 0, 0], 0.018),
      box(glossy('white'), [0.28, 0, -0.11], [0.11, 0.025, 0.15]),
    ),
    sleeves: TEAM,
    hands: matte('skin'),
    legs: matte('slate'),
    boots: matte('bark'),
  },
  human: {
    style: 'swing',
    body: group(torso(TEAM, matte('bark')), pauldrons(glossy('gold'), 0.085), cape(0.5)),
    head: group(
      face(matte('skin')),
      hair(glossy('white')),
      ball(TEAM, [-0.05, 0, 0.17], [0.13, 0.03, 0.075]),
    ),
    rightHand: group(
      box(glossy('gold'), [0.06, 0, -0.07], [0.03, 0.04, 0.14]),
      ball(glossy('white'), [0.22, 0, 0], [0.24, 0.018, 0.04]),
    ),
    leftHand: group(
      rod(glossy('gold'), [0, -0.04, 0.06], [0, -0.065, 0.06], 0.15),
      ball(TEAM, [0, -0.065, 0.06], [0.12, 0.03, 0.12]),
    ),
    sleeves: glossy('steel'),
    hands: matte('bark'),
    legs: matte('navy'),
    boots: glossy('steel'),
  },
  soldier: {
    style: 'shoot',
    body: group(
      torso(TEAM, matte('navy')),
      pauldrons(TEAM, 0.08),
      box(glossy('steel'), [0.075, 0, 0.14], [0.07, 0.18, 0.14], 0.03),
      box(matte('slate'), [-0.13, 0, 0.1], [0.1, 0.19, 0.21], 0.03),
    ),
    head: group(
      ball(TEAM, [0, 0, 0.01], [0.14, 0.14, 0.135]),
      ball(glossy('ink'), [0.06, 0, 0], [0.095, 0.11, 0.06]),
      ball(glowing('cyan'), [0.1, 0, 0.005], [0.06, 0.075, 0.017]),
    ),
    rightHand: gun(0.22),
    sleeves: matte('slate'),
    hands: matte('navy'),
    legs: matte('slate'),
    boots: matte('navy'),
  },
  crew: {
    style: 'shoot',
    body: group(
      torso(TEAM, matte('ink')),
      box(matte('white'), [0, 0, 0.26], [0.18, 0.29, 0.075], 0.035),
      ball(glossy('gold'), [0.095, -0.06, 0.21], 0.022),
    ),
    head: group(
      face(matte('skin')),
      hair(matte('bark')),
      ball(glowing('cyan'), [0, 0.14, 0], 0.025),
    ),
    rightHand: box(glossy('steel'), [0.03, 0, -0.13], [0.06, 0.04, 0.13]),
    sleeves: TEAM,
    hands: matte('skin'),
    legs: matte('navy'),
    boots: glossy('ink'),
  },
  scout: {
    style: 'shoot',
    body: group(
      torso(matte('sand'), matte('bark')),
      cape(0.36),
      cone(TEAM, [0, 0, 0.22], 0.13, 0.2, 0.1),
    ),
    head: group(
      face(matte('tan')),
      hair(TEAM),
      rod(TEAM, [-0.06, 0, 0.05], [-0.22, 0, 0.1], 0.09, 0.01),
      pair((side) => ball(glowing('gold'), [0.115, side * 0.05, 0.015], [0.025, 0.034, 0.03])),
    ),
    rightHand: gun(0.13),
    sleeves: matte('sand'),
    hands: matte('bark'),
    legs: matte('pine'),
    boots: matte('bark'),
  },
  monster: {
    style: 'claw',
    bulk: 1.3,
    body: group(
      ball(TEAM, [0, 0, 0.19], [0.17, 0.2, 0.22]),
      ball(matte('sand'), [0.075, 0, 0.12], [0.11, 0.13, 0.13]),
      repeat(3, (row) =>
        rod(
          matte('cream'),
          [-0.1, 0, 0.12 + row * 0.1],
          [-0.29 + row * 0.04, 0, 0.16 + row * 0.16],
          0.05,
          0.005,
        ),
      ),
      rod(TEAM_DARK, [-0.1, 0, 0.04], [-0.36, 0, -0.12], 0.06, 0.01),
    ),
    head: group(
      ball(TEAM, [0, 0, 0], [0.14, 0.145, 0.115]),
      box(TEAM_DARK, [0.06, 0, -0.115], [0.2, 0.2, 0.07], 0.035),
      pair((side) =>
        group(
          ball(glowing('gold'), [0.115, side * 0.06, 0.035], [0.025, 0.03, 0.022]),
          rod(matte('white'), [0.14, side * 0.065, -0.07], [0.165, side * 0.07, 0], 0.022, 0.004),
          rod(matte('cream'), [0, side * 0.09, 0.05], [0, side * 0.19, 0.13], 0.045, 0.032),
          rod(matte('cream'), [0, side * 0.18, 0.115], [0.06, side * 0.18, 0.25], 0.034, 0.004),
        ),
      ),
    ),
    rightHand: claws(),
    leftHand: claws(),
    sleeves: TEAM,
    hands: TEAM_DARK,
    legs: TEAM_DARK,
    boots: matte('navy'),
  },
};

function claws(): Model {
  return repeat(3, (finger) =>
    rod(
      matte('cream'),
      [0.02, (finger - 1) * 0.03, 0],
      [0.05, (finger - 1) * 0.05, -0.13],
      0.02,
      0.003,
    ),
  );
}

/** A capsule that hangs from the origin. */
function limb(material: Material, length: number, width: number): Model {
  return box(
    material,
    [0, 0, -length - width / 3],
    [width, width, length + width * 0.7],
    width / 2,
  );
}

function biped(outfit: Outfit, stance: Stance): Model {
  const { bulk = 1 } = outfit;
  const legs = pair((side) => {
    const { hip, knee } = side > 0 ? stance.rightLeg : stance.leftLeg;
    const boot = box(outfit.boots, [0.02, 0, -SHIN], [0.155, 0.105, 0.11], 0.04);
    const shin = move(pitch(group(limb(outfit.legs, SHIN - 0.06, 0.095), boot), knee), [
      0,
      0,
      -THIGH,
    ]);
    const leg = group(limb(outfit.legs, THIGH, 0.11), shin);
    return move(pitch(leg, -hip), [0, side * 0.07 * bulk, 0]);
  });
  const arms = pair((side) => {
    const held = stance.seated ? [] : ((side > 0 ? outfit.rightHand : outfit.leftHand) ?? []);
    const flash =
      side > 0 && stance.flash ? ball(glowing('gold'), [0.04, 0, -0.3], [0.05, 0.05, 0.1]) : [];
    const hand = move(group(ball(outfit.hands, [0, 0, 0], 0.048), held, flash), [0, 0, -ARM]);
    const arm = scale(group(limb(outfit.sleeves, ARM - 0.06, 0.085), hand), bulk);
    const raised = pitch(
      roll(arm, -side * stance.spread),
      -(side > 0 ? stance.rightArm : stance.leftArm),
    );
    return move(raised, [0, side * 0.165 * Math.sqrt(bulk), 0.28]);
  });
  const stoop = bulk - 1;
  const head = move(pitch(outfit.head, -stoop - 0.12), [
    0.01 + stoop * 0.25,
    0,
    0.45 - stoop * 0.15,
  ]);
  const upper = turn(
    pitch(group(outfit.body, head, arms), stance.lean + stoop * 0.7),
    stance.twist,
  );
  const hips = stance.seated ? SEAT_HEIGHT + 0.05 : THIGH + SHIN + stance.bob;
  const standing = move(group(legs, upper), [stance.lunge, 0, hips]);
  return move(pitch(standing, (-stance.fallen * Math.PI) / 2), [
    stance.fallen * 0.45,
    0,
    stance.fallen * 0.1,
  ]);
}

/** A hero's animal form: a great wolf, in a coat of its team's colour. */
function wolf(stance: Stance): Model {
  const fur = matte('steel');
  const head = group(
    ball(fur, [0, 0, 0], [0.13, 0.125, 0.115]),
    rod(matte('white'), [0.06, 0, -0.02], [0.24, 0, -0.03], 0.07, 0.042),
    rod(matte('white'), [0.04, 0, -0.06], [0.2, 0, -0.07 - stance.lunge * 0.6], 0.045, 0.028),
    ball(glossy('ink'), [0.24, 0, -0.005], 0.028),
    pair((side) =>
      group(
        rod(matte('slate'), [-0.02, side * 0.07, 0.06], [-0.04, side * 0.1, 0.21], 0.052, 0.006),
        ball(glowing('gold'), [0.1, side * 0.06, 0.045], 0.02),
      ),
    ),
  );
  const sit = stance.seated ? 0.75 : 0;
  const legs = pair((side) =>
    pair((end) => {
      const { hip } = side * end > 0 ? stance.rightLeg : stance.leftLeg;
      const leg = group(
        limb(fur, 0.25, 0.095),
        ball(matte('white'), [0.02, 0, -0.28], [0.07, 0.052, 0.045]),
      );
      const swing = stance.seated ? (end > 0 ? sit : -sit) : -hip;
      return move(pitch(leg, swing), [end * 0.19, side * 0.085, -0.04]);
    }),
  );
  const trunk = group(
    ball(fur, [-0.06, 0, 0.02], [0.27, 0.13, 0.135]),
    ball(matte('white'), [0.17, 0, 0.04], [0.16, 0.155, 0.18]),
    ball(TEAM, [-0.01, 0, 0.05], [0.19, 0.16, 0.15]),
    rod(TEAM, [0.2, 0, 0.11], [0.25, 0, 0.15], 0.15),
    move(
      turn(pitch(ball(matte('slate'), [-0.15, 0, 0], [0.18, 0.06, 0.065]), 0.5), stance.twist * 3),
      [-0.27, 0, 0.07],
    ),
    move(pitch(head, sit + stance.lean), [0.33, 0, 0.2]),
    legs,
  );
  const height = stance.seated ? SEAT_HEIGHT + 0.24 : 0.36 + stance.bob * 1.5;
  const standing = move(pitch(trunk, -sit + Math.min(stance.lean, 0) * 1.5), [
    stance.lunge * 1.3 + sit * 0.1,
    0,
    height,
  ]);
  return move(roll(standing, (stance.fallen * Math.PI) / 2), [
    0,
    -stance.fallen * 0.3,
    stance.fallen * 0.12,
  ]);
}

export function figure(look: Look, pose: Pose, frame: number): Model {
  if (look === 'animal') return wolf(stanceOf(pose, frame, 'claw'));
  return biped(OUTFITS[look], stanceOf(pose, frame, OUTFITS[look].style));
}
