import {
  InputError,
  placeOfNode,
  pointAt,
  pointOn,
  sendSignal,
  type LevelNode,
  type LevelObject,
  type Point,
  type WrittenProperties,
} from '@isorama/sim-core';
import { klona } from 'klona';
import type { z } from 'zod';
import type { Data, Thing } from '../api/things';
import type { World } from '../api/world';
import { checkPlain, wrongArgument } from './arguments';
import type { Catalogue, NodeKind, RoleKind } from './catalogue';
import { NodeHandle } from './node-handle';
import { readValues, type Referent } from './properties';
import type { GameWorld, NodeRecord } from './state';
import { UnitHandle } from './unit-handle';
import { fireLinks } from './wiring';

/** Lookups that last until a node is added, removed or edited. */
interface NodeIndex {
  byId: Map<number, NodeHandle>;
  byKey: Map<string, NodeHandle>;
  byClass: Map<string, NodeHandle[]>;
}

/**
 * Stands between a game's code and the sim's state: it finds units and nodes, and hands them out.
 * All that it holds can be made again from the state, and a restore makes a new one.
 */
export class Registry {
  /** While gizmos are drawn, nothing may change. */
  isDrawing = false;
  /** The ids of those whose `start` has yet to run. It is empty between ticks. */
  readonly newcomers: number[] = [];
  api!: World;

  /** By slot. That of a free slot is stale, and is never asked for. */
  private units: UnitHandle[] = [];
  private columns?: GameWorld['units'];
  private lastSlot = 0;
  private living = { version: -1, byRole: new Map<string | undefined, UnitHandle[]>() };
  private nodeHandles = new WeakMap<NodeRecord, NodeHandle>();
  private nodeIndex?: NodeIndex;
  private values = new WeakMap<WrittenProperties, Map<z.ZodObject, Data>>();
  private referents?: Map<string, Referent[]>;

  constructor(
    readonly world: GameWorld,
    readonly catalogue: Catalogue,
    /** Counts work that the sim does for the game's code, so that an endless loop of it is stopped. */
    readonly spend: (steps: number) => void,
  ) {
    this.admitAll();
  }

  /** The world, for one who is about to change it. */
  changing(): GameWorld {
    if (this.isDrawing) throw new InputError('A gizmo or a hud must change nothing.');
    return this.world;
  }

  unitAt(slot: number): UnitHandle {
    return this.units[slot];
  }

  /** Call at each birth, which may also have replaced the columns. */
  admit(slot: number): void {
    if (this.columns !== this.world.units) this.units.forEach(UnitHandle.refresh);
    this.columns = this.world.units;
    this.units[slot] = new UnitHandle(this, slot);
  }

  /** Undefined once it is dead. */
  unitWithId(id: number): UnitHandle | undefined {
    // A crowd's sensors mostly ask for the same one, such as the player.
    const { units } = this.world;
    const isLast = id !== 0 && units.id[this.lastSlot] === id && units.health[this.lastSlot] > 0;
    const slot = isLast ? this.lastSlot : this.world.livingSlot(id);
    if (slot < 0) return undefined;
    this.lastSlot = slot;
    return this.unitAt(slot);
  }

  /** The slot of a unit that a game's code has given, or −1 if it is dead. */
  slotOf(subject: string, given: Pick<Thing, 'id'>): number {
    if (!(given instanceof UnitHandle)) throw wrongArgument(subject, given, 'a unit');
    return this.world.livingSlot(given.id);
  }

  /** By the index of each role, whether it is this one or extends it. */
  rolesLike(role: string): boolean[] {
    const { rules, roles } = this.world;
    const { name } = roles[rules.roleIndex(role)];
    return roles.map((each) =>
      (this.catalogue.roles.get(each.name)?.lineage ?? [each.name]).includes(name),
    );
  }

  /** The same list until someone is born or dies. */
  livingUnits(role?: string): readonly UnitHandle[] {
    const { census, units } = this.world;
    if (this.living.version !== census.version)
      this.living = { version: census.version, byRole: new Map() };
    let list = this.living.byRole.get(role);
    if (list) return list;
    const wanted = role === undefined ? undefined : this.rolesLike(role);
    const { slots, count } = census.living();
    this.living.byRole.set(role, (list = []));
    for (const slot of slots.subarray(0, count))
      if (!wanted || wanted[units.role[slot]]) list.push(this.unitAt(slot));
    return list;
  }

  nodeWithId(id: number): NodeHandle | undefined {
    return this.indexOfNodes().byId.get(id);
  }

  /** Undefined once it has left the match. */
  nodeWithKey(key: string): NodeHandle | undefined {
    return this.nodeWithId(this.indexOfNodes().byKey.get(key)?.id ?? 0);
  }

  /** The same list until a node is added or removed. */
  nodesOf(className: string): readonly NodeHandle[] {
    return this.indexOfNodes().byClass.get(className) ?? [];
  }

  addNode(node: LevelObject, at: Point): NodeHandle {
    const record = { id: this.world.takeId(), ...at, node };
    const handle = this.handleOf(record);
    this.world.state.nodes.push(record);
    if (this.nodeIndex) index(this.nodeIndex, handle);
    if (this.catalogue.nodes.has(node.class)) this.newcomers.push(record.id);
    return handle;
  }

  removeNode(id: number): void {
    const { state } = this.world;
    const place = state.nodes.findIndex((record) => record.id === id);
    if (place < 0) return;
    this.spend(state.nodes.length >> 4);
    const [{ node }] = state.nodes.splice(place, 1);
    if (node.key) state.departed.push({ key: node.key, name: node.name, class: node.class });
    const { byId, byClass } = this.indexOfNodes();
    byId.delete(id);
    byClass.set(
      node.class,
      this.nodesOf(node.class).filter((other) => other.id !== id),
    );
  }

  /** Call after the level has been edited. */
  forgetAll(): void {
    this.admitAll();
    this.living.version = -1;
    this.nodeHandles = new WeakMap();
    this.values = new WeakMap();
    this.nodeIndex = this.referents = undefined;
  }

  /**
   * Those who share their written properties, as a spawner's units do, share their values too.
   * `holder` is their node, or what to call one that has none.
   */
  valuesOf(schema: z.ZodObject, written: WrittenProperties, holder: LevelNode | string): Data {
    const bySchema = this.values.get(written) ?? new Map<z.ZodObject, Data>();
    const known = bySchema.get(schema);
    if (known) return known;
    const [place, key] =
      typeof holder === 'string' ? [holder, ''] : [placeOfNode(this.world, holder), holder.key];
    const values = readValues(schema, written, place, (reference) => this.find(reference, key));
    this.values.set(written, bySchema.set(schema, values));
    return values;
  }

  firstState(kind: NodeKind | RoleKind | undefined, self: Thing): Data {
    const state = kind?.state?.(self, this.api) ?? {};
    checkPlain(state, () => `The first state of a ${kind?.name}`);
    // A copy, in case the definition gave the same object to all.
    return klona(state);
  }

  firstGameState(settings: Data): Data {
    const state = this.catalogue.game.state?.(settings) ?? {};
    checkPlain(state, () => 'world.state');
    return klona(state);
  }

  emit(type: string, data: Data | undefined, from?: Thing, ticks = 0): number {
    const sender = from ? { from: from.id, ...pointAt(from) } : {};
    const id = this.send(type, { ...sender, ...data }, undefined, ticks);
    if (ticks > 0) return id;
    if (from) fireLinks(this, from, type);
    const { x = 0, y = 0, floor = 0, id: unit = 0 } = from ?? {};
    this.world.announce({ type: 'signal', name: type, ...pointOn(x, y, floor), unit, team: 0 });
    return id;
  }

  send(type: string, data: Data | undefined, to?: number[], ticks = 0): number {
    const world = this.changing();
    this.catalogue.signalNamed(type, 'It sends');
    this.spend(20 + (to?.length ?? 0));
    checkPlain(data, () => `The signal "${type}"`);
    return sendSignal(world, { ...klona(data), type }, to, ticks);
  }

  private admitAll(): void {
    this.units = [];
    for (let slot = 0; slot < this.world.units.size; slot++) this.admit(slot);
  }

  private handleOf(record: NodeRecord): NodeHandle {
    const handle = this.nodeHandles.get(record) ?? new NodeHandle(this, record);
    this.nodeHandles.set(record, handle);
    return handle;
  }

  private indexOfNodes(): NodeIndex {
    if (this.nodeIndex) return this.nodeIndex;
    const made = (this.nodeIndex = { byId: new Map(), byKey: new Map(), byClass: new Map() });
    for (const record of this.world.state.nodes) index(made, this.handleOf(record));
    return made;
  }

  private find(reference: unknown, holderKey: string): Referent[] {
    const { node: key } = reference as { node?: string };
    if (key?.startsWith('#')) {
      // `writeValues` wrote it, of something that was in the match then.
      const id = Number(key.slice(1));
      return [{ get: () => this.nodeWithId(id) ?? this.unitWithId(id) }];
    }
    const things = this.placedThings();
    if (key !== undefined) return things.get(key) ?? [];
    // An id or a name that someone has typed means one in the same instance, if there is one.
    const typed = String(reference).trim().toLowerCase();
    const homeOf = (inner = '') => inner.slice(0, inner.lastIndexOf('/') + 1);
    // A key such as `7/12` reaches into an instance. In an override, it is the level's own.
    const own = /^\d[\d/]*$/.test(typed) ? things.get(homeOf(holderKey) + typed) : undefined;
    const found = own ?? (/^\d+$/.test(typed) ? undefined : things.get(typed)) ?? [];
    const near = found.filter((one) => homeOf(one.key) === homeOf(holderKey));
    return near.length > 0 ? near : found;
  }

  /** By key, and by name in small letters. Those that have left the match are there, and give nothing. */
  private placedThings(): Map<string, Referent[]> {
    if (this.referents) return this.referents;
    const { state } = this.world;
    const referents = (this.referents = new Map<string, Referent[]>());
    const add = ({ key, name }: Pick<LevelObject, 'key' | 'name'>, rest: Referent) => {
      const referent = { ...rest, key };
      if (!key || referents.has(key)) return;
      for (const word of new Set([key, name.trim().toLowerCase() || key]))
        referents.set(word, [...(referents.get(word) ?? []), referent]);
    };
    for (const { id, node } of state.nodes)
      add(node, { class: node.class, get: () => this.nodeWithId(id) });
    for (const [id, node] of state.placed)
      add(node, { class: 'Unit', get: () => this.unitWithId(id) });
    for (const node of state.departed) add(node, { class: node.class, get: () => undefined });
    return referents;
  }
}

function index({ byId, byKey, byClass }: NodeIndex, node: NodeHandle): void {
  byKey.set(NodeHandle.keyOf(node), node);
  byId.set(node.id, node);
  if (!byClass.get(node.class)?.push(node)) byClass.set(node.class, [node]);
}
