import type { PlacedNode } from '../compile/nodes';
import type { TilePoint } from '../geometry/grid';
import type { Scene } from '../scene/scene';
import { labelOf } from '../scene/scene-object';
import type { Finding } from './findings';
import { aboutPlace, placeIn } from './places';
import type { Region, Regions } from './regions';

/** A smaller gap among rocks is not a room, unless something is in it. */
const LEAST_ROOM_CELLS = 4;
const MOST_ROOMS = 50;

/** What is in a wall, out of reach or sealed off. Players from other scenes come in at `entrances`. */
export function checkGround(
  scene: Scene,
  regions: Regions,
  nodes: readonly PlacedNode[],
  entrances: readonly TilePoint[],
): Finding[] {
  const findings: Finding[] = [];
  const report = (node: PlacedNode, severity: Finding['severity'], code: string, what: string) =>
    findings.push(aboutPlace(scene, node, severity, code, what));

  const homes = new Map<PlacedNode, Region[]>();
  for (const node of nodes) {
    const { object, position, values } = node;
    if (object.type === 'Spawner' && !values.follow) {
      const [inner, outer] = [Number(values.minRadius), Number(values.maxRadius)];
      const found = regions.inRing(position, inner, outer);
      const around = regions.touching(position);
      if (inner > outer) report(node, 'error', 'bad-property', 'has minRadius above maxRadius');
      else if (!found) report(node, 'error', 'in-wall', 'has no open ground in its ring');
      else homes.set(node, around.length > 0 ? around : [found]);
    } else if (isOnFoot(node) && regions.navAt(position) === 'gap') {
      const severity = object.type === 'Unit' || isGoal(node) ? 'error' : 'warning';
      report(node, severity, 'over-gap', 'is over a gap, with no tile of its floor under it');
    } else if (object.type === 'Unit' || isGoal(node)) {
      if (regions.navAt(position) !== 'solid') homes.set(node, regions.touching(position));
      else if (object.type === 'Unit')
        report(node, 'error', 'in-wall', 'is in a wall or off the ground');
      else if (values.nav === 'solid') {
        report(
          node,
          'warning',
          'unreachable',
          'is solid, so no one can use it; set its job to none',
        );
      } else report(node, 'error', 'unreachable', 'is in a wall or off the ground');
    }
  }

  // Monsters use no seats and seek no labels, so they count only where there is no one else.
  const actors = [...homes.keys()].filter((node) => !isGoal(node));
  const people = actors.filter(({ values }) => values.role !== 'monster');
  const counts = new Map<Region, number>();
  for (const region of (people.length > 0 ? people : actors).flatMap(
    (one) => homes.get(one) ?? [],
  )) {
    counts.set(region, (counts.get(region) ?? 0) + 1);
  }
  const entered = new Set(entrances.flatMap((at) => regions.touching(at)));
  for (const region of entered) counts.set(region, 1);
  // A floor that has no stairs and nothing on it is only a picture, such as a roof.
  const firstOn = new Map(
    nodes
      .filter(isInPlay)
      .reverse()
      .map((one) => [floorOf(one), one]),
  );
  const isUsed = (floor: number) => floor === 0 || regions.landed.has(floor) || firstOn.has(floor);
  const [main, ...others] = regions.all
    .filter((one) => isUsed(floorOf(one)))
    .sort((a, b) => Number(counts.has(b)) - Number(counts.has(a)) || b.cells - a.cells);
  const occupants = new Map<Region, PlacedNode>();
  for (const [node, around] of homes) {
    if (around.length === 1 && !occupants.has(around[0])) occupants.set(around[0], node);
    if (isGoal(node) && !around.some((region) => region === main || counts.has(region))) {
      const from = actors.length > 0 ? 'where any unit starts' : 'the main floor';
      report(node, 'error', 'unreachable', `cannot be reached from ${from}`);
    } else if (around.length === 0) report(node, 'warning', 'sealed-room', 'has no way out');
  }

  const starts = new Set([main ?? [], ...entered].flat().map(floorOf));
  const isCutOff = (floor: number) => !regions.landed.has(floor) && !starts.has(floor);
  for (const [floor, node] of main ? firstOn : []) {
    if (isCutOff(floor)) report(node, 'warning', 'no-stairs', 'is on a floor that no stairs reach');
  }

  const rooms = others.filter(
    (room) =>
      !entered.has(room) &&
      !isCutOff(floorOf(room)) &&
      (room.cells >= LEAST_ROOM_CELLS || occupants.has(room)),
  );
  rooms.sort((a, b) => Number(occupants.has(b)) - Number(occupants.has(a)));
  for (const room of rooms.slice(0, MOST_ROOMS)) {
    const { object, position: onGround = room.position } = occupants.get(room) ?? {};
    const { text, ...place } = placeIn(scene, onGround);
    const size = `${room.cells} ${room.cells === 1 ? 'cell' : 'cells'}`;
    const holding = object ? `, with ${labelOf(object)} in it,` : '';
    const message = `A room of ${size} at ${text}${holding} is sealed off from the main floor.`;
    findings.push({ ...SEALED, message, node: object?.key ?? null, ...place });
  }
  if (rooms.length > MOST_ROOMS) {
    const message = `${rooms.length - MOST_ROOMS} more rooms are sealed off.`;
    findings.push({ ...SEALED, message, node: null });
  }
  return findings;
}

const SEALED = { severity: 'warning', code: 'sealed-room' } as const;

const floorOf = ({ position }: { position: TilePoint }) => position.floor ?? 0;

/** Whether it needs ground under its very position. An area, or a door, which lays its own, does not. */
function isOnFoot(node: PlacedNode): boolean {
  const { type, shape } = node.object;
  if (type === 'Switch' || type === 'Exit') return shape === 'point' || shape === 'tile';
  return type === 'Unit' || type === 'Building' || isGoal(node);
}

/** Whether its place matters in a match, unlike that of a timer or an ornament. */
const isInPlay = (node: PlacedNode) =>
  isOnFoot(node) || /^(Spawner|Zone|Switch|Exit|Route)$/.test(node.object.type ?? '');

function isGoal({ object: { type }, values }: PlacedNode): boolean {
  return type === 'Label' || type === 'Pickup' || (type === 'Furniture' && values.job !== 'none');
}
