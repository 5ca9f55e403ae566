import type { Match } from '@isorama/match';
import type { Point } from '@isorama/sim-core';
import { Crowd, crowdAgentParamsDefaults, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

/** `DT_CROWD_SEPARATION` alone: no avoidance, no anticipating turns and no shortening of paths. */
const SEPARATION = 4;
/** Long enough for every agent to have its path and its speed. */
const WARM_UP_TICKS = 20;
/** Of the mesh's grid, and of the ground beyond the farthest agent, in metres. */
const CELL = 2;
const MARGIN = 20;

/**
 * Detour's crowd, in WebAssembly, on open ground. Its agents have the package's default size and
 * reach. They start where a horde's monsters are, to scale, and head for the player at their speed.
 */
export async function detourCrowd({ sim: { observation } }: Match): Promise<() => void> {
  await init();
  const { radius } = crowdAgentParamsDefaults;
  const scale = radius / observation.config.enemies.radius;
  const monsters = observation.units(1);
  const middle = observation.unit(observation.player) ?? monsters[0];
  const placeOf = ({ x, y }: Point) => ({
    x: (x - middle.x) * scale,
    y: 0,
    z: (y - middle.y) * scale,
  });

  const half = MARGIN + Math.max(...monsters.map(placeOf).map(({ x, z }) => Math.hypot(x, z)));
  const corners = [-half, 0, -half, -half, 0, half, half, 0, half, half, 0, -half];
  const { navMesh } = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], { cs: CELL, maxEdgeLen: 0 });
  if (!navMesh) throw new Error('Recast made no mesh of the open ground.');

  const crowd = new Crowd(navMesh, { maxAgents: monsters.length, maxAgentRadius: radius });
  const agents = monsters.map((monster) => {
    const maxSpeed = monster.speed * scale;
    const agent = crowd.addAgent(placeOf(monster), {
      maxSpeed,
      separationWeight: 1,
      updateFlags: SEPARATION,
    });
    agent.requestMoveTarget(placeOf(middle));
    return agent;
  });
  const tick = () => crowd.update(1 / 60);
  for (let done = 0; done < WARM_UP_TICKS; done++) tick();
  const walking = agents.map((agent) => agent.velocity()).filter(({ x, z }) => x !== 0 || z !== 0);
  if (walking.length < 0.99 * agents.length)
    throw new Error(`Only ${walking.length} of Detour's agents walk.`);
  return tick;
}
