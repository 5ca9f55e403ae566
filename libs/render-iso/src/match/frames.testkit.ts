import { LOOKS, type Frame, type Look } from '@isorama/packs/frame';
import { POSES, type Pose } from '@isorama/sim-core/frame';

export interface TestUnit {
  x: number;
  y: number;
  lastX?: number;
  elevation?: number;
  lastElevation?: number;
  look?: Look;
  pose?: Pose;
  facing?: number;
  team?: number;
  rarity?: number;
  health?: number;
  mana?: number;
}

/** A frame whose units have the ids 1, 2, 3 and so on. */
export function frameWith(units: readonly TestUnit[], parts: Partial<Frame> = {}): Frame {
  return {
    tick: 1,
    tileUnits: 100,
    looks: LOOKS,
    animations: [''],
    units: {
      count: units.length,
      id: Int32Array.from(units, (_, index) => index + 1),
      x: Float64Array.from(units, ({ x }) => x),
      y: Float64Array.from(units, ({ y }) => y),
      lastX: Float64Array.from(units, ({ x, lastX = x }) => lastX),
      lastY: Float64Array.from(units, ({ y }) => y),
      ...(units.some(({ elevation }) => elevation !== undefined) && {
        floor: Int8Array.from(units, ({ elevation = 0 }) => Math.round(elevation)),
        elevation: Float32Array.from(units, ({ elevation = 0 }) => elevation),
        lastElevation: Float32Array.from(units, (one) => one.lastElevation ?? one.elevation ?? 0),
      }),
      facing: Uint8Array.from(units, ({ facing = 1 }) => facing),
      look: Uint8Array.from(units, ({ look = 'crew' }) => LOOKS.indexOf(look)),
      pose: Uint8Array.from(units, ({ pose = 'idle' }) => POSES.indexOf(pose)),
      animation: new Uint16Array(units.length),
      role: new Uint8Array(units.length),
      rarity: Uint8Array.from(units, ({ rarity = 0 }) => rarity),
      poseSince: new Int32Array(units.length),
      team: Uint8Array.from(units, ({ team = 0 }) => team),
      health: Float32Array.from(units, ({ health = 1 }) => health),
      mana: Float32Array.from(units, ({ mana = -1 }) => mana),
    },
    projectiles: [],
    effects: [],
    pickups: [],
    buildings: [],
    teams: [],
    player: null,
    over: false,
    winner: null,
    ...parts,
  };
}
