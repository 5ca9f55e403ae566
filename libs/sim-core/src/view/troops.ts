import type { World } from '../world';

/** One array a field, with an entry for each living unit. It is a copy, and cheap to send. */
export interface Troops {
  count: number;
  id: Int32Array;
  team: Uint8Array;
  /** An index into `baseRoles`. */
  role: Uint8Array;
  /** For each role of the match, the built-in one that it extends, or else its own name. */
  baseRoles: string[];
  x: Float32Array;
  y: Float32Array;
  floor: Int8Array;
  /** 1 or 0. */
  onStairs: Uint8Array;
  health: Float32Array;
  maxHealth: Float32Array;
  /** The tick of its last blow or cast. */
  struckAt: Int32Array;
}

const BYTES_PER_UNIT = 28;

export function troopsOf({ units, census, roles }: World): Troops {
  const { slots, count } = census.living();
  // One allocation, which costs far more than filling it. The wide columns go first, to be aligned.
  const buffer = new ArrayBuffer(count * BYTES_PER_UNIT);
  const id = new Int32Array(buffer, 0, count);
  const struckAt = new Int32Array(buffer, 4 * count, count);
  const x = new Float32Array(buffer, 8 * count, count);
  const y = new Float32Array(buffer, 12 * count, count);
  const health = new Float32Array(buffer, 16 * count, count);
  const maxHealth = new Float32Array(buffer, 20 * count, count);
  const team = new Uint8Array(buffer, 24 * count, count);
  const role = new Uint8Array(buffer, 25 * count, count);
  const floor = new Int8Array(buffer, 26 * count, count);
  const onStairs = new Uint8Array(buffer, 27 * count, count);
  for (let index = 0; index < count; index++) {
    const slot = slots[index];
    id[index] = units.id[slot];
    struckAt[index] = units.struckAt[slot];
    x[index] = units.x[slot];
    y[index] = units.y[slot];
    health[index] = units.health[slot];
    maxHealth[index] = units.maxHealth[slot];
    team[index] = units.team[slot];
    role[index] = units.role[slot];
    floor[index] = units.floor[slot];
    onStairs[index] = Number(units.flight[slot] !== 0);
  }
  const baseRoles = roles.map(({ base }) => base);
  return { count, id, team, role, baseRoles, x, y, floor, onStairs, health, maxHealth, struckAt };
}
