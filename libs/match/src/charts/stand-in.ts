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

/** What follows a sensor's name in code that takes it for each kind of value, and the emptiest of that kind. */
const KINDS: [after: RegExp, value: unknown][] = [
  [/^\??\.(length|some|every|find|filter|map|includes|at)\b/, []],
  [/^\s*([<>]|[!=]==?\s*-?\d)/, 0],
  [/^\s*[!=]==?\s*['"]/, ''],
  [/^(\s*[!=]==?\s*null\b|\??\.\w)/, null],
];

/** What a sensor reads until it is set: false, unless some code shows that it is more than a flag. */
export function standInReading(sensor: string, code: readonly string[]): unknown {
  const uses = code.flatMap((text) => text.split(new RegExp(`(?<![\\w$])${sensor}`)).slice(1));
  const kind = KINDS.find(([after]) => uses.some((rest) => after.test(rest)));
  return kind ? kind[1] : false;
}
