import type { Place, RoleMachine } from '@isorama/match/role-machines';
import { resolvePath } from '@isorama/scene';

const mapValues = <Value>(record: Record<string, Value>, change: (value: Value) => Value) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** A game names its files from its `isorama.json`, at `owner`. This names them from the project's folder. */
export function withProjectPaths(role: RoleMachine, owner: string): RoleMachine {
  const moved = ({ file, line }: Place) => ({ file: resolvePath(owner, file), line });
  const ifAny = (place: Place | undefined) => place && moved(place);
  const { findings, fault, places } = role;
  return {
    ...role,
    findings: findings.map((finding) => ({ ...finding, place: ifAny(finding.place) })),
    fault: fault && { ...fault, place: moved(fault.place) },
    places: places && {
      place: ifAny(places.place),
      sensors: mapValues(places.sensors, ifAny),
      parts: mapValues(places.parts, ({ place, guard, actions, entry, exit }) => ({
        place: ifAny(place),
        guard: ifAny(guard),
        actions: actions?.map(ifAny),
        entry: entry?.map(ifAny),
        exit: exit?.map(ifAny),
      })),
    },
  };
}
