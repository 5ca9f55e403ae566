import type { MapEntity } from '@isorama/render-iso/in-engine';
import { Actor, vec } from 'excalibur';
import type { MatchScene } from '../match-scene';
import type { Sight } from '../sight';
import type { ActorMaker } from './define-view';
import type { Followed } from './followed';
import { NodeSightings, unitSighting, type Handle, type Sighting } from './sightings';

/** With no actor if its maker gave none. */
interface Member {
  thing: Followed;
  actor?: Actor;
}

const elevationOf = ({ elevation, floor }: Sighting) => elevation ?? floor ?? 0;

/** The actors of a view: one for each unit and node that it asks for, for as long as that is there. */
export class Cast {
  private readonly makers: Map<string, ActorMaker>;
  private members = new Map<Handle, Member>();
  private readonly hidden = new Set<Handle>();
  private nodes?: { sightings: NodeSightings; document: unknown; version?: number };

  constructor(
    private readonly scene: MatchScene,
    private readonly entity: MapEntity,
    makers: Record<string, ActorMaker>,
    /** Runs the view's own code, and gives undefined if that throws. */
    private readonly guard: <Result>(work: () => Result) => Result | undefined,
  ) {
    this.makers = new Map(Object.entries(makers).map(([name, make]) => [name.toLowerCase(), make]));
    entity.composition.options.hiddenFigures = this.hidden;
  }

  actorOf(wanted: number | string): Actor | undefined {
    if (typeof wanted === 'number') return this.members.get(wanted)?.actor;
    const named = ({ thing }: Member) => thing.name.toLowerCase() === wanted.toLowerCase();
    return [...this.members.values()].find(named)?.actor;
  }

  update(sight: Sight): void {
    const { ground, heights } = this.entity.composition;
    const before = this.members;
    this.members = new Map();
    this.hidden.clear();
    for (const [handle, seen] of this.wantedIn(sight)) {
      const member = before.get(handle) ?? this.enlist(seen, sight);
      before.delete(handle);
      this.members.set(handle, member);
      const { actor, thing } = member;
      // A node that comes down to floor 0 no longer names a floor.
      Object.assign(thing, thing.floor && { floor: 0 }, seen);
      if (!actor?.isActive) continue;
      const { x, y } = heights.raise(ground.toScreen(seen), elevationOf(seen));
      actor.pos = vec(x, y);
      if (!thing.showsFigure) this.hidden.add(handle);
    }
    for (const { actor } of before.values()) this.dismiss(actor);
  }

  dispose(): void {
    for (const { actor } of this.members.values()) this.dismiss(actor);
    this.members.clear();
    this.entity.composition.options.hiddenFigures = undefined;
  }

  private dismiss(actor: Actor | undefined): void {
    if (actor?.scene) this.scene.remove(actor);
  }

  private *wantedIn(sight: Sight): Generator<[Handle, Sighting]> {
    const { units, roles } = sight.frame;
    const isCast = roles.map((role) => this.makerOf({ name: '', class: 'Unit', role }, sight));
    for (let index = 0; index < units.count; index++) {
      const name = sight.names.get(units.id[index]);
      if (isCast[units.role[index]] || (name && this.makers.has(name.toLowerCase())))
        yield [units.id[index], unitSighting(sight, index)];
    }
    for (const entry of this.nodeSightings(sight).in(sight))
      if (this.makerOf(entry[1], sight)) yield entry;
  }

  /** Made again when the scene is edited. */
  private nodeSightings(sight: Sight): NodeSightings {
    const { scene: document } = this.entity.composition;
    if (
      !this.nodes ||
      this.nodes.document !== document ||
      this.nodes.version !== document?.version
    ) {
      const isWanted = (seen: Sighting) => this.makerOf(seen, sight) !== undefined;
      const sightings = new NodeSightings(document && this.scene.map, sight, isWanted);
      this.nodes = { sightings, document, version: document?.version };
    }
    return this.nodes.sightings;
  }

  /** A built-in role stands for those that extend it too. */
  private makerOf(seen: Omit<Sighting, 'x' | 'y'>, { description }: Sight): ActorMaker | undefined {
    const base = description?.roles.find(({ name }) => name === seen.role)?.base;
    const names = [seen.name, seen.role, base, seen.node?.object.class, seen.class];
    return names
      .map((name) => (name ? this.makers.get(name.toLowerCase()) : undefined))
      .find(Boolean);
  }

  private enlist(seen: Sighting, sight: Sight): Member {
    const thing = { ...seen, showsFigure: false };
    const actor = this.guard(() => {
      const made: unknown = this.makerOf(seen, sight)?.(thing, this.scene);
      if (made === undefined || made instanceof Actor) return made;
      throw new Error(
        `The function in "actors" for ${seen.name || seen.role || seen.class} must give an Actor.`,
      );
    });
    if (actor) {
      this.scene.add(actor);
      this.entity.sort(actor, () => elevationOf(thing));
    }
    return { thing, actor };
  }
}
