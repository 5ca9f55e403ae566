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

export function troopsOf({ units, census, roles }: World): Troops {
  const { slots, count } = census.living();
  const living = <Column extends Int32Array | Int8Array | Uint8Array | Float32Array>(
    Kind: new (length: number) => Column,
    from: ArrayLike<number>,
  ): Column => {
    const column = new Kind(count);
    for (let index = 0; index < count; index++) column[index] = from[slots[index]];
    return column;
  };
  const onStairs = new Uint8Array(count);
  for (let index = 0; index < count; index++) if (units.flight[slots[index]]) onStairs[index] = 1;
  return {
    count,
    id: living(Int32Array, units.id),
    team: living(Uint8Array, units.team),
    role: living(Uint8Array, units.role),
    baseRoles: roles.map(({ base }) => base),
    x: living(Float32Array, units.x),
    y: living(Float32Array, units.y),
    floor: living(Int8Array, units.floor),
    onStairs,
    health: living(Float32Array, units.health),
    maxHealth: living(Float32Array, units.maxHealth),
    struckAt: living(Int32Array, units.struckAt),
  };
}
