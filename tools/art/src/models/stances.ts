import type { Pose } from '@isorama/sim-core';

export const ANIMATIONS: Record<Pose, { frames: number; ticksPerFrame: number; loop: boolean }> = {
  idle: { frames: 2, ticksPerFrame: 36, loop: true },
  walk: { frames: 6, ticksPerFrame: 5, loop: true },
  attack: { frames: 4, ticksPerFrame: 5, loop: false },
  sit: { frames: 2, ticksPerFrame: 24, loop: true },
  fall: { frames: 4, ticksPerFrame: 6, loop: false },
};

/** How a figure attacks. */
export type Style = 'swing' | 'shoot' | 'claw';

/** Joint angles in radians, where more is forward, and shifts in tiles. */
const REST = {
  leftLeg: { hip: 0.08, knee: 0.08 },
  rightLeg: { hip: -0.04, knee: 0.04 },
  leftArm: 0.1,
  rightArm: 0.35,
  spread: 0.16,
  lean: 0,
  twist: 0,
  bob: 0,
  lunge: 0,
  /** From 0, upright, to 1, flat on the ground. */
  fallen: 0,
  seated: false,
  flash: false,
};
export type Stance = typeof REST;

function walk(phase: number): Partial<Stance> {
  const leg = (at: number) => ({
    hip: 0.15 + 0.7 * Math.sin(at),
    knee: 0.55 + 0.55 * Math.cos(at + 0.6),
  });
  const swing = Math.sin(phase);
  return {
    leftLeg: leg(phase),
    rightLeg: leg(phase + Math.PI),
    leftArm: 0.1 - 0.7 * swing,
    rightArm: 0.4 + 0.5 * swing,
    lean: 0.12,
    twist: -0.12 * swing,
    bob: -0.03 * Math.abs(swing),
  };
}

function attack(frame: number, style: Style): Partial<Stance> {
  const braced = {
    leftLeg: { hip: 0.5, knee: 0.4 },
    rightLeg: { hip: -0.3, knee: 0.1 },
    bob: -0.02,
  };
  if (style === 'shoot') {
    const recoil = [0.3, 1, 0.5, 0][frame];
    const arms = { rightArm: 1.55 + recoil * 0.15, leftArm: 1.4, spread: -0.35 };
    return { ...braced, ...arms, lean: -0.1 * recoil, lunge: -0.03 * recoil, flash: frame === 0 };
  }
  const arm = [2.7, 1.6, 0.6, 0.45][frame];
  return {
    ...braced,
    rightArm: arm,
    leftArm: style === 'claw' ? arm : 0.5,
    lean: [-0.18, 0.15, 0.32, 0.1][frame],
    twist: style === 'claw' ? 0 : [0.4, -0.15, -0.5, -0.15][frame],
    lunge: [-0.02, 0.08, 0.12, 0.04][frame],
  };
}

export function stanceOf(pose: Pose, frame: number, style: Style): Stance {
  switch (pose) {
    case 'idle':
      return { ...REST, bob: -0.008 * frame, lean: 0.03 * frame, spread: 0.16 + 0.04 * frame };
    case 'walk':
      return { ...REST, ...walk((frame / ANIMATIONS.walk.frames) * 2 * Math.PI) };
    case 'attack':
      return { ...REST, ...attack(frame, style) };
    case 'sit': {
      const bent = { hip: 1.45, knee: 1.3 };
      const arms = { leftArm: 0.85 + 0.14 * frame, rightArm: 1 - 0.14 * frame, spread: 0.05 };
      return { ...REST, ...arms, leftLeg: bent, rightLeg: bent, seated: true };
    }
    case 'fall': {
      const fallen = [0.15, 0.45, 0.85, 1][frame];
      const arm = [0.9, 1.3, 0.8, 0][frame];
      const leftLeg = { hip: 0.5, knee: 0.9 };
      return { ...REST, fallen, leftLeg, leftArm: arm, rightArm: arm, spread: 0.3 + 0.6 * fallen };
    }
  }
}
