import { checkPlain, USUAL_STATS, type RoleKind } from '@isorama/game/running';
import type { LoadedGame } from '../code/load-game';

const ORIGIN = { x: 0, y: 0 };
const PLACE = { ...ORIGIN, position: ORIGIN };
const PLAIN_VALUES: Record<string, unknown> = {
  int: 0,
  float: 0,
  bool: false,
  string: '',
  node: { id: 2, ...PLACE, points: [ORIGIN] },
};

/** The plain fields of a new unit of a role, for a machine whose context is made from its unit. */
export function standInFor(kind: RoleKind, { running, run }: LoadedGame): object {
  const { name: role, stats } = kind;
  const { health, speed } = { ...USUAL_STATS, ...stats };
  const { team, properties: described = [] } =
    running.description.roles.find(({ name }) => name === role) ?? {};
  const properties = described.map(({ name, kind, choices, default: usual }) => [
    name,
    usual ?? choices?.[0] ?? PLAIN_VALUES[kind],
  ]);
  const unit = {
    ...{ id: 1, name: '', role, team, ...PLACE, facing: { x: 1, y: 0 } },
    ...{ health, maxHealth: health, speed, properties: Object.fromEntries(properties) },
  };
  try {
    const state = run(() => kind.state?.(unit as never, undefined as never));
    checkPlain(state, () => 'Its state');
    return { ...unit, state: state ?? {} };
  } catch {
    // Its first state needs a world.
    return { ...unit, state: {} };
  }
}
