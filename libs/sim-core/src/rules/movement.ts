import { Cell } from '@isorama/nav';
import { Intent } from '../state/units';
import type { World } from '../world';
import { keepApart } from './crowding';
import { aimFlows, lookAhead, stand } from './steering';

/** Ticks between a unit's looks at its way, and between two passes over the crowd. */
const BEAT = 4;

export function moveUnits(world: World): void {
  const { units, state, census } = world;
  const { size, x, y, intent, stride, pushX, pushY, wayX, wayY, remaining } = units;
  const { pace, room, goalX, goalY, faceX, faceY } = units;
  units.lastX.set(x.subarray(0, size));
  units.lastY.set(y.subarray(0, size));
  aimFlows(world);
  if (state.tick % BEAT === 0) keepApart(world);

  const { slots, count } = census.living();
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    let dx = pushX[slot] * stride[slot];
    let dy = pushY[slot] * stride[slot];

    if (intent[slot] >= Intent.GoTo && (remaining[slot] < 0 || (state.tick + slot) % BEAT === 0)) {
      lookAhead(world, slot);
    }
    if (intent[slot] === Intent.Direction) {
      dx += (faceX[slot] = goalX[slot]) * stride[slot] * pace[slot];
      dy += (faceY[slot] = goalY[slot]) * stride[slot] * pace[slot];
    } else if (intent[slot] !== Intent.Stand) {
      const towardX = wayX[slot] - x[slot];
      const towardY = wayY[slot] - y[slot];
      const distance = Math.sqrt(towardX * towardX + towardY * towardY);
      const step = stride[slot] * pace[slot] * room[slot];
      if (distance > step) {
        dx += (faceX[slot] = towardX / distance) * step;
        dy += (faceY[slot] = towardY / distance) * step;
      } else {
        slide(world, slot, towardX, towardY);
        reachWay(world, slot);
        continue;
      }
    }
    if (dx !== 0 || dy !== 0) slide(world, slot, dx, dy);
  }
  census.unitsMoved();
}

function reachWay(world: World, slot: number): void {
  const { intent, wayX, wayY, goalX, goalY } = world.units;
  if (intent[slot] === Intent.GoTo && wayX[slot] === goalX[slot] && wayY[slot] === goalY[slot])
    stand(world, slot);
  else lookAhead(world, slot);
}

/** A blocked move slides along x, else along y. A long one goes in parts, so it skips no cell. */
function slide(world: World, slot: number, dx: number, dy: number): void {
  const { x, y } = world.units;
  const parts = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) * world.ground.cellsPerUnit);
  for (let part = 0; part < parts; part++) {
    const toX = x[slot] + dx / parts;
    const toY = y[slot] + dy / parts;
    if (mayEnter(world, slot, toX, toY)) {
      x[slot] = toX;
      y[slot] = toY;
    } else if (dx !== 0 && mayEnter(world, slot, toX, y[slot])) {
      x[slot] = toX;
    } else if (mayEnter(world, slot, x[slot], toY)) {
      y[slot] = toY;
    }
  }
}

/** Slow cells do not collide. But only held keys take a unit into one that is not its goal. */
function mayEnter({ units, ground }: World, slot: number, x: number, y: number): boolean {
  const touched = ground.touchedAt(x, y);
  if (touched === Cell.Open) return true;
  if (touched >= Cell.Solid) return false;
  const intent = units.intent[slot];
  if (intent === Intent.Direction || ground.kindAt(x, y) === Cell.Open) return true;
  return (
    ground.isSameCell(x, y, units.x[slot], units.y[slot]) ||
    (intent !== Intent.Stand && ground.isSameCell(x, y, units.goalX[slot], units.goalY[slot]))
  );
}
