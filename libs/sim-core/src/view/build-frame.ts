import { toTicks } from '../config/time';
import { elevationOf } from '../rules/stairs';
import { scaled } from '../space/points';
import type { Effect } from '../state/state';
import { Intent, Posture } from '../state/units';
import type { World } from '../world';
import { POSES, type CoreFrame, type CoreFrameUnits, type FrameEffect, type Pose } from './frame';
import { frameAnimations, frameLooks } from './frame-looks';

/** Less than this share of its speed is only being jostled. */
export const WALK_SHARE = 0.2;
const ATTACK_POSE_TICKS = 24;
const TAN_EIGHTH_OF_HALF_TURN = Math.SQRT2 - 1;

function eighthOf(x: number, y: number): number {
  if (Math.abs(y) <= TAN_EIGHTH_OF_HALF_TURN * Math.abs(x)) return x >= 0 ? 0 : 4;
  if (Math.abs(x) <= TAN_EIGHTH_OF_HALF_TURN * Math.abs(y)) return y > 0 ? 2 : 6;
  return y > 0 ? (x > 0 ? 1 : 3) : x > 0 ? 7 : 5;
}

function poseOf({ units, state }: World, slot: number): Pose {
  if (units.health[slot] <= 0) return 'fall';
  if (units.posture[slot] === Posture.Seated) return 'sit';
  if (state.tick - units.struckAt[slot] <= ATTACK_POSE_TICKS) return 'attack';
  if (units.flight[slot] !== 0 && units.intent[slot] !== Intent.Stand) return 'walk';
  const moved =
    Math.abs(units.x[slot] - units.lastX[slot]) + Math.abs(units.y[slot] - units.lastY[slot]);
  return moved > WALK_SHARE * units.stride[slot] ? 'walk' : 'idle';
}

/** Fills `indexes` with each slot's place among them. */
function frameUnits(world: World, indexes: Int32Array): CoreFrameUnits {
  const { units, roles, ground } = world;
  const count = world.slotOfId.size;
  const bytes = () => new Uint8Array(count);
  const doubles = () => new Float64Array(count);
  const view: CoreFrameUnits = {
    count,
    id: new Int32Array(count),
    x: doubles(),
    y: doubles(),
    lastX: doubles(),
    lastY: doubles(),
    facing: bytes(),
    look: new Uint16Array(count),
    animation: new Uint16Array(count),
    pose: bytes(),
    role: bytes(),
    poseSince: new Int32Array(count),
    team: bytes(),
    health: new Float32Array(count),
  };

  for (let slot = 0, index = 0; slot < units.size; slot++) {
    const id = units.id[slot];
    if (id === 0) continue;
    const pose = poseOf(world, slot);
    view.id[index] = id;
    view.x[index] = units.x[slot] * ground.cellsPerUnit;
    view.y[index] = units.y[slot] * ground.cellsPerUnit;
    view.lastX[index] = units.lastX[slot] * ground.cellsPerUnit;
    view.lastY[index] = units.lastY[slot] * ground.cellsPerUnit;
    view.facing[index] = eighthOf(units.faceX[slot], units.faceY[slot]);
    view.look[index] = roles[units.role[slot]].look;
    view.pose[index] = POSES.indexOf(pose);
    // Looping poses start at a different point for each unit, so that a crowd is out of step.
    view.poseSince[index] =
      pose === 'fall'
        ? units.diedAt[slot]
        : pose === 'attack'
          ? units.struckAt[slot]
          : -((id * 13) % 60);
    view.role[index] = units.role[slot];
    view.team[index] = units.team[slot];
    view.health[index] = units.health[slot] / units.maxHealth[slot];
    indexes[slot] = index++;
  }
  return view;
}

function frameFloors(world: World, view: CoreFrameUnits, indexes: Int32Array): void {
  const { units } = world;
  const floor = (view.floor = new Int8Array(view.count));
  const elevation = (view.elevation = new Float32Array(view.count));
  const lastElevation = (view.lastElevation = new Float32Array(view.count));
  indexes.forEach((index, slot) => {
    if (index < 0) return;
    floor[index] = units.floor[slot];
    elevation[index] = elevationOf(world, slot);
    lastElevation[index] = units.health[slot] > 0 ? units.lastElevation[slot] : elevation[index];
  });
}

function frameEffect(
  { state, config, ground }: World,
  { startedAt, team, ...mark }: Effect,
): FrameEffect {
  const scale = ground.cellsPerUnit;
  const age = Math.min(
    1,
    (state.tick - 1 - startedAt) / Math.max(1, toTicks(config.match.effectSeconds)),
  );
  const placed = { ...scaled(mark, scale), team, age };
  if (mark.shape === 'beam') return { ...placed, shape: 'beam', to: scaled(mark.to, scale) };
  const radius = mark.radius * scale;
  if (mark.shape !== 'cone') return { ...placed, shape: mark.shape, radius };
  const { shape, degrees, toward } = mark;
  return { ...placed, shape, radius, degrees, toward: scaled(toward, scale) };
}

export function buildFrame(world: World, over: boolean): CoreFrame {
  const { state, census, ground, rules } = world;
  const indexes = new Int32Array(state.units.size).fill(-1);
  const frame = {
    tick: state.tick,
    tileUnits: ground.cellUnits,
    roles: rules.roleNames,
    looks: rules.looks,
    animations: [''],
    units: frameUnits(world, indexes),
    effects: state.effects.map((effect) => frameEffect(world, effect)),
    teams: state.teams.map(({ kills, deaths }, team) => ({
      kills,
      deaths,
      alive: census.sizeOf(team),
    })),
    player: world.slotOfId.has(state.player) ? state.player : null,
    over,
    winner: state.winner,
    ending: state.ending,
  };
  if (!ground.isFlat) frameFloors(world, frame.units, indexes);
  for (const pack of rules.packs) pack.frame?.(world, frame, indexes);
  frameLooks(world, frame, indexes);
  frameAnimations(world, frame, indexes);
  return frame;
}
