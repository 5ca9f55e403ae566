import { toTicks } from '../config/schema';
import { frameShips } from '../galaxy/ships';
import { ROLES } from '../level';
import { bodyAt } from '../rules/bodies';
import { scaled, type Point } from '../space/points';
import type { Effect } from '../state/state';
import type { World } from '../world';
import { LOOKS, POSES, type Frame, type FrameEffect, type FrameUnits, type Pose } from './frame';
import { liftOf, WALK_SHARE } from './scout-view';

const ATTACK_POSE_TICKS = 24;
const TAN_EIGHTH_OF_HALF_TURN = Math.SQRT2 - 1;

const LOOK_OF_ROLE = ROLES.map((role) => LOOKS.indexOf(role === 'hero' ? 'human' : role));

function eighthOf(x: number, y: number): number {
  if (Math.abs(y) <= TAN_EIGHTH_OF_HALF_TURN * Math.abs(x)) return x >= 0 ? 0 : 4;
  if (Math.abs(x) <= TAN_EIGHTH_OF_HALF_TURN * Math.abs(y)) return y > 0 ? 2 : 6;
  return y > 0 ? (x > 0 ? 1 : 3) : x > 0 ? 7 : 5;
}

function poseOf({ units, state }: World, slot: number): Pose {
  if (units.health[slot] <= 0) return 'fall';
  if (units.posted[slot] === 1) return 'sit';
  if (state.tick - units.struckAt[slot] <= ATTACK_POSE_TICKS) return 'attack';
  const moved =
    Math.abs(units.x[slot] - units.lastX[slot]) + Math.abs(units.y[slot] - units.lastY[slot]);
  return moved > WALK_SHARE * units.stride[slot] ? 'walk' : 'idle';
}

function frameUnits(world: World): FrameUnits {
  const { units, state, ground } = world;
  const count = world.slotOfId.size;
  const bytes = () => new Uint8Array(count);
  const doubles = () => new Float64Array(count);
  const view: FrameUnits = {
    count,
    id: new Int32Array(count),
    x: doubles(),
    y: doubles(),
    lastX: doubles(),
    lastY: doubles(),
    facing: bytes(),
    look: bytes(),
    pose: bytes(),
    role: bytes(),
    rarity: bytes(),
    poseSince: new Int32Array(count),
    team: bytes(),
    health: new Float32Array(count),
    mana: new Float32Array(count),
  };

  for (let slot = 0, index = 0; slot < units.size; slot++) {
    const id = units.id[slot];
    if (id === 0) continue;
    const gear = state.gear.get(id);
    const maxMana = gear ? bodyAt(world, slot).mana : 0;
    const upright = poseOf(world, slot);
    const pose = upright === 'idle' && gear?.scout?.crouched ? 'sit' : upright;
    const lift = gear?.scout && pose !== 'fall' ? liftOf(gear.scout) : 0;
    if (lift > 0) (view.lift ??= new Float32Array(count))[index] = lift;
    view.id[index] = id;
    view.x[index] = units.x[slot] * ground.cellsPerUnit;
    view.y[index] = units.y[slot] * ground.cellsPerUnit;
    view.lastX[index] = units.lastX[slot] * ground.cellsPerUnit;
    view.lastY[index] = units.lastY[slot] * ground.cellsPerUnit;
    view.facing[index] = eighthOf(units.faceX[slot], units.faceY[slot]);
    view.look[index] = gear?.form === 1 ? LOOKS.indexOf('animal') : LOOK_OF_ROLE[units.role[slot]];
    view.pose[index] = POSES.indexOf(pose);
    // Looping poses start at a different point for each unit, so that a crowd is out of step.
    view.poseSince[index] =
      pose === 'fall'
        ? units.diedAt[slot]
        : pose === 'attack'
          ? units.struckAt[slot]
          : -((id * 13) % 60);
    view.role[index] = units.role[slot];
    view.rarity[index] = units.rarity[slot];
    view.team[index] = units.team[slot];
    view.health[index] = units.health[slot] / units.maxHealth[slot];
    view.mana[index] = gear && maxMana > 0 ? gear.mana / maxMana : -1;
    index++;
  }
  return view;
}

function frameEffect(
  { state, config, ground }: World,
  { startedAt, ...effect }: Effect,
): FrameEffect {
  const scale = ground.cellsPerUnit;
  const age = Math.min(
    1,
    (state.tick - 1 - startedAt) / Math.max(1, toTicks(config.match.effectSeconds)),
  );
  const placed = { ...scaled(effect, scale), age };
  if (effect.shape === 'beam') return { ...effect, ...placed, to: scaled(effect.to, scale) };
  const radius = effect.radius * scale;
  if (effect.shape === 'cone')
    return { ...effect, ...placed, radius, toward: scaled(effect.toward, scale) };
  return { ...effect, ...placed, radius };
}

export function buildFrame(world: World, over: boolean): Frame {
  const { state, census, ground } = world;
  const tiles = (point: Point) => scaled(point, ground.cellsPerUnit);
  return {
    tick: state.tick,
    tileUnits: ground.cellUnits,
    units: frameUnits(world),
    projectiles: state.projectiles.map((shot) => ({
      id: shot.id,
      team: shot.team,
      ...tiles(shot),
      from: tiles(shot.from),
      step: tiles(scaled(shot.direction, shot.ability.speed / toTicks(1))),
    })),
    effects: state.effects.map((effect) => frameEffect(world, effect)),
    pickups: state.pickups
      .filter(({ readyAt }) => readyAt <= state.tick)
      .map((pickup) => ({ id: pickup.id, kind: pickup.kind, ...tiles(pickup) })),
    buildings: state.buildings.map(
      ({ id, kind, team, health, maxHealth, capture, captor, x, y }) => ({
        id,
        kind,
        team,
        capture,
        captor,
        ...tiles({ x, y }),
        health: health / maxHealth,
      }),
    ),
    ships: world.level.systems && frameShips(world),
    teams: state.teams.map(({ kills, deaths }, team) => ({
      kills,
      deaths,
      alive: census.sizeOf(team),
    })),
    player: world.slotOfId.has(state.player) ? state.player : null,
    over,
    winner: state.winner,
  };
}
