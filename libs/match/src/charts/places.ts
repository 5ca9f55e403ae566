import type { RoleKind } from '@isorama/game/running';
import { describeTransition, nameOfPart, nodesOf, type Part } from '@isorama/sim-core/anatomy';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Origins } from '../code/origins';
import type { Place } from '../code/program';

/** Where a state or a transition is written, and each of its pieces. A named one is where it is defined. */
export interface PartPlaces {
  place?: Place;
  guard?: Place;
  actions?: (Place | undefined)[];
  entry?: (Place | undefined)[];
  exit?: (Place | undefined)[];
}

export interface RolePlaces {
  /** Of its machine, or else of the role. */
  place?: Place;
  /** By their ids in its chart. */
  parts: Record<string, PartPlaces>;
  sensors: Record<string, Place | undefined>;
}

type Config = Record<string, unknown>;

/** One of the things under a key that takes either one or a list, such as `entry`. */
interface Written {
  value: unknown;
  line: number | undefined;
}

/** Finds the source of a role that was made by marked code. `line` is that of the role itself. */
export function placesOf(
  { machine, sensors = {}, actions: work }: RoleKind,
  line: number | undefined,
  origins: Origins,
  placeAt: (line: number) => Place | undefined,
): RolePlaces {
  const at = (found: number | undefined) => (found === undefined ? undefined : placeAt(found));
  const { guards, actions } = machine?.implementations ?? {};

  function listed(owner: unknown, key: string, outer: number | undefined): Written[] {
    const value = (owner as Config | undefined)?.[key];
    const keyLine = origins.lineOf(owner, key) ?? outer;
    if (!Array.isArray(value)) return [{ value, line: keyLine }];
    return value.map((each, index) => ({
      value: each,
      line: origins.lineOf(value, index) ?? keyLine,
    }));
  }

  function definitionOf({ value, line }: Written, ...owners: unknown[]) {
    const name = value ? nameOfPart(value as Part) : undefined;
    const lines = name === undefined ? [] : owners.map((owner) => origins.lineOf(owner, name));
    return at(lines.find(Boolean) ?? line);
  }

  const actionsAt = (owner: unknown, key: string, outer: number | undefined) =>
    listed(owner, key, outer).map((action) => definitionOf(action, work, actions));

  const parts: RolePlaces['parts'] = {};
  const lines = new Map<AnyStateNode | undefined, number | undefined>([[undefined, line]]);
  for (const node of machine ? nodesOf(machine.root) : []) {
    const { config, parent, key } = node;
    const own = parent
      ? origins.lineOf(parent.config.states, key)
      : origins.lineOf({ machine }, 'machine');
    const stateLine = own ?? lines.get(parent);
    lines.set(node, stateLine);
    parts[node.id] = {
      place: at(stateLine),
      entry: actionsAt(config, 'entry', stateLine),
      exit: actionsAt(config, 'exit', stateLine),
    };
    for (const rivals of [...node.transitions.values(), node.always ?? []]) {
      const written = rivals.length > 0 ? listed(...keyFor(rivals[0]), stateLine) : [];
      rivals.forEach((transition, index) => {
        const { value, line: from = stateLine } = written.at(index) ?? {};
        parts[describeTransition(transition).id] = {
          place: at(from),
          guard: definitionOf(listed(value, 'guard', from)[0], guards),
          actions: actionsAt(value, 'actions', from),
        };
      });
    }
  }
  const sensorPlaces = Object.keys(sensors).map((name) => [
    name,
    at(origins.lineOf(sensors, name) ?? line),
  ]);
  return { place: at(lines.get(machine?.root)), parts, sensors: Object.fromEntries(sensorPlaces) };
}

/** The object and the key that a transition is written under. */
function keyFor(transition: AnyTransitionDefinition): [owner: unknown, key: string] {
  const { source, eventType } = transition;
  if ('delay' in transition) return [source.config.after, String(transition.delay)];
  if (eventType === '') return [source.config, 'always'];
  return eventType in (source.config.on ?? {})
    ? [source.config.on, eventType]
    : [source.config, 'onDone'];
}
