import { foldWord } from '@isorama/packs/level';
import { quote } from '@isorama/sim-core/text';
import { nodesOf, type PlacedNode } from '../compile/nodes';
import { keyOfReference, otherObjectsOf, type PlacedObject } from '../compile/objects';
import { presentKey } from '../instances/moved-nodes';
import { joinKey, splitKey } from '../instances/object-at';
import { placementsOf, type Placement } from '../instances/placements';
import type { SourcedProperty } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import { isKey } from './written';

/** The object that a property means, or else why there is none. */
export type Found =
  { target: PlacedObject; fault?: undefined } | { target?: undefined; fault: string };

const homeOf = (key: string) => key.slice(0, key.lastIndexOf('/') + 1);

/** Finds the objects in play that properties refer to: by Tiled's references, or by a typed id or name. */
export class Referents {
  readonly all: readonly PlacedObject[];
  #byKey?: Map<string, PlacedObject>;
  #byName?: Map<string, PlacedObject[]>;

  constructor(placements: readonly Placement[], nodes: readonly PlacedNode[]) {
    this.all = [...nodes, ...otherObjectsOf(placements)];
  }

  static of(scene: Scene): Referents {
    const placements = placementsOf(scene, []);
    return new Referents(placements, nodesOf(placements));
  }

  withKey(key: string): PlacedObject | undefined {
    this.#byKey ??= new Map(this.all.map((one) => [one.object.key, one]));
    return this.#byKey.get(key);
  }

  /** Undefined if it is unset. `inner` is a key within the instance that it refers to. */
  find(property: SourcedProperty, holder: PlacedObject, inner?: string): Found | undefined {
    const typed = `${property.value}`.trim();
    if (typed === '' || typed === '0') return undefined;
    // What follows the first id of a key is within an instance, whose nodes may have moved since.
    const { id, inner: rest } = splitKey(typed);
    if (isKey(typed) && rest)
      return this.find({ ...property, value: id }, holder, joinKey(rest, inner));
    const { placement } = holder;
    const found = isKey(typed)
      ? this.#withId(keyOfReference({ ...property, value: typed }, placement), typed)
      : this.#named(typed, keyOfReference({ ...property, value: '' }, placement));
    if (!found.target || !inner) return found;
    const { object } = found.target;
    const target = this.withKey(`${object.key}/${presentKey(object, inner)}`);
    return target
      ? { target }
      : {
          fault: `it refers to object ${inner} within ${object.name ? quote(object.name) : `object ${typed}`}, which has no such object`,
        };
  }

  /** As `find`, for a reference that needs a class. An instance stands for its only node of that class. */
  findOf(className: string, property: SourcedProperty, holder: PlacedObject): Found | undefined {
    const found = this.find(property, holder);
    const { object } = found?.target ?? {};
    if (!object || object.type === className) return found;
    const within = this.all.filter(
      (one) => one.object.type === className && one.object.key.startsWith(`${object.key}/`),
    );
    if (within.length === 1) return { target: within[0] };
    const given = object.class ? `a ${object.class}` : 'an object of no class';
    const several =
      within.length > 1 ? `, with ${within.length} of them in it. Give the name of one` : '';
    return { fault: `it must refer to a ${className}, but refers to ${given}${several}` };
  }

  #withId(key: string, typed: string): Found {
    const target = this.withKey(key);
    return target ? { target } : { fault: `it refers to object ${typed}, which is not in play` };
  }

  /** A name means one in the same instance, if there is one. */
  #named(name: string, home: string): Found {
    if (!this.#byName) {
      const byName = (this.#byName = new Map<string, PlacedObject[]>());
      for (const one of this.all) {
        const word = foldWord(one.object.name);
        if (!byName.get(word)?.push(one)) byName.set(word, [one]);
      }
    }
    const all = this.#byName.get(foldWord(name)) ?? [];
    const near = all.filter(({ object }) => homeOf(object.key) === home);
    const found = near.length > 0 ? near : all;
    if (found.length === 1) return { target: found[0] };
    return { fault: `${found.length || 'no'} objects are named ${quote(name)}` };
  }
}
