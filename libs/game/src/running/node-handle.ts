import {
  lookNamed,
  statusOf,
  TERMINALS,
  trigger,
  type NodeStatus,
  type Terminals,
} from '@isorama/packs';
import { Area, isSameFloor, pickName, pointAt, type Point } from '@isorama/sim-core';
import type { Data, Node, NodeLook } from '../api/things';
import { pointOf, waitOf } from './arguments';
import type { NodeKind } from './catalogue';
import type { Registry } from './registry';
import type { NodeRecord } from './state';

/** A node, as a game's code sees it. */
export class NodeHandle implements Node {
  readonly #registry: Registry;
  readonly #record: NodeRecord;
  readonly #kind: NodeKind | undefined;
  readonly #area: Area | undefined;
  #properties: Data | undefined;

  constructor(registry: Registry, record: NodeRecord) {
    const { area, class: className } = record.node;
    this.#registry = registry;
    this.#record = record;
    this.#kind = registry.catalogue.nodes.get(className);
    this.#area = area && new Area(area, registry.world.level.tileUnits, record.node.floor);
  }

  static kindOf(node: NodeHandle): NodeKind | undefined {
    return node.#kind;
  }

  /** Empty for one that the game has added. */
  static keyOf(node: NodeHandle): string {
    return node.#record.node.key;
  }

  /** Notes who is in it now, and gives who was before. */
  static swapVisitors(node: NodeHandle, ids: number[]): number[] {
    const { visitors = [] } = node.#record;
    node.#record.visitors = ids;
    return visitors;
  }

  get id() {
    return this.#record.id;
  }

  get name() {
    return this.#record.node.name;
  }

  get class() {
    return this.#record.node.class;
  }

  get x() {
    return this.#record.x;
  }

  set x(x: number) {
    this.#moveTo({ ...this.position, x });
  }

  get y() {
    return this.#record.y;
  }

  set y(y: number) {
    this.#moveTo({ ...this.position, y });
  }

  get floor() {
    return this.#record.floor ?? 0;
  }

  set floor(floor: number) {
    this.#moveTo({ ...this.position, floor });
  }

  get position(): Point {
    return pointAt(this.#record);
  }

  get points(): readonly Point[] {
    return this.#area?.corners ?? [this.position];
  }

  get look(): NodeLook | null {
    const { look = this.#kind?.look ?? null } = this.#record;
    return look;
  }

  set look(look: NodeLook | null) {
    this.#registry.changing();
    this.#record.look = look === null ? look : lookNamed('A node’s look', String(look));
  }

  get properties(): Data {
    const { node } = this.#record;
    const registry = this.#registry;
    return (this.#properties ??= this.#kind
      ? registry.valuesOf(
          this.#kind.schema,
          node.properties,
          node.key ? node : `A new ${node.class}`,
        )
      : Object.freeze({ ...node.properties }));
  }

  get state(): Data {
    if (!this.#kind?.state && !this.#record.state && this.#registry.isDrawing) return {};
    return (this.#record.state ??= this.#registry.firstState(this.#kind, this));
  }

  set state(state: Data) {
    this.#registry.changing();
    this.#record.state = state;
  }

  get status(): NodeStatus {
    return (!this.#kind && statusOf(this.#registry.world, this.#record.node.key)) || {};
  }

  contains(given: Point): boolean {
    const point = pointOf('The point', given);
    const { ground } = this.#registry.world;
    if (this.#area) return this.#area.contains(point);
    return isSameFloor(this, point) && ground.isSameCell(this.x, this.y, point.x, point.y);
  }

  emit(signal: string, data?: Data): void {
    this.#registry.emit(
      pickName(`The signal of a ${this.class}`, signal, this.#kind?.signals ?? []),
      data,
      this,
    );
  }

  after(ticks: number, signal: string, data?: Data): number {
    return this.#registry.send(signal, data, [this.id], waitOf(ticks));
  }

  do(action: string, params?: unknown): void {
    const builtIn = (TERMINALS as Partial<Record<string, Terminals>>)[this.class];
    const { actions = {} } = this.#kind ?? builtIn ?? {};
    const name = pickName(`The action of a ${this.class}`, action, Object.keys(actions));
    if (this.#kind) this.#kind.actions?.[name](this, this.#registry.api, params);
    else trigger(this.#registry.changing(), this.#record.node.key, name);
  }

  toJSON() {
    return { id: this.id, class: this.class, ...this.position };
  }

  #moveTo(point: Point): void {
    this.#registry.changing();
    Object.assign(this.#record, { floor: 0 }, pointOf('A node’s place', point));
  }
}
