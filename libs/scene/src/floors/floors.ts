import { FLOORS, readProperties } from '@isorama/sim-core/level';
import { quote, toNumber } from '@isorama/sim-core/text';
import type { ScreenPoint } from '../geometry/grid';
import type { GroupLayer, Layer } from '../model/types';
import { floorProperty } from '../nodes/scene-properties';
import type { Scene } from '../scene/scene';
import { foldName } from '../settings/classes';

/** A storey or a raised platform. */
export interface SceneFloor {
  readonly number: number;
  /** That of its first group. */
  readonly name: string;
  /** The groups that give this number, bottom first. Floor 0 also has all that is in no such group. */
  readonly groups: readonly GroupLayer[];
  /** Pixels from a position on the ground to where it shows on this floor: its first group's offset. */
  readonly offset: ScreenPoint;
}

/** A group that is meant as a floor, but whose number cannot be used. It counts as a plain group. */
export interface FloorFault {
  readonly group: GroupLayer;
  readonly message: string;
}

/** The nearest group that makes a floor, at or around a layer. */
interface Home {
  readonly number: number;
  readonly group?: GroupLayer;
  readonly offset: ScreenPoint;
}

const GROUND: Home = { number: 0, offset: { x: 0, y: 0 } };

/** The floors of one scene's own layers, under its project's rule. See `Scene.floors`. */
export class SceneFloors {
  /** Lowest first. Floor 0 is always there. */
  readonly all: readonly SceneFloor[];
  readonly faults: FloorFault[] = [];
  readonly #homes = new Map<number, Home>();
  #counted = 0;

  constructor(private readonly scene: Scene) {
    this.#visit(scene.map.layers, GROUND, GROUND.offset);
    const homes = [...new Set(this.#homes.values())];
    const numbers = [...new Set([0, ...homes.map(({ number }) => number)])];
    this.all = numbers
      .sort((a, b) => a - b)
      .map((number) => {
        const own = homes.filter((home) => home.number === number);
        const groups = own.flatMap(({ group }) => group ?? []);
        const name = groups[0]?.name.trim() || (number === 0 ? 'Ground' : `Floor ${number}`);
        return { number, name, groups, offset: (own[0] ?? GROUND).offset };
      });
  }

  get(number: number): SceneFloor | undefined {
    return this.all.find((floor) => floor.number === number);
  }

  ofLayer(layer: Pick<Layer, 'id'> | undefined): number {
    return this.#homeOf(layer).number;
  }

  ofObject(id: number): number {
    return this.#homes.size === 0 ? 0 : this.ofLayer(this.scene.layerOf(id));
  }

  /** The nearest group that makes a floor: the layer itself, or one around it. */
  groupOf(layer: Pick<Layer, 'id'> | undefined): GroupLayer | undefined {
    return this.#homeOf(layer).group;
  }

  isFloorGroup(layer: Pick<Layer, 'id'>): boolean {
    return this.groupOf(layer)?.id === layer.id;
  }

  /** The part of a layer's offset that is only its floor's height, and so moves nothing in play. */
  offsetOf(layer: Pick<Layer, 'id'> | undefined): ScreenPoint {
    return this.#homeOf(layer).offset;
  }

  /** Whether a layer's own eye takes it out of play. A floor's group is hidden only to edit beneath it. */
  isHidden(layer: Layer): boolean {
    return !layer.visible && !this.isFloorGroup(layer);
  }

  #homeOf(layer: Pick<Layer, 'id'> | undefined): Home {
    return (layer && this.#homes.get(layer.id)) ?? GROUND;
  }

  #visit(layers: readonly Layer[], outer: Home, around: ScreenPoint): void {
    for (const layer of layers) {
      if (outer !== GROUND) this.#homes.set(layer.id, outer);
      if (layer.type !== 'group') continue;
      const offset = { x: around.x + layer.offsetX, y: around.y + layer.offsetY };
      const number = this.#numberOf(layer);
      const home = number === undefined ? outer : { number, group: layer, offset };
      if (home !== outer) this.#homes.set(layer.id, home);
      this.#visit(layer.layers, home, offset);
    }
  }

  #numberOf(group: GroupLayer): number | undefined {
    const { floorRule: rule } = this.scene.settings;
    const properties = this.scene.propertiesOf(group);
    const isOfRule = rule !== undefined && foldName(group.class) === foldName(rule.class);
    // A project may have a `floor` of its own, such as a flag or the name of a material.
    const own = properties.value('floor');
    if (typeof own === 'number' || (typeof own === 'string' && Number.isFinite(toNumber(own))))
      return this.#checked(group, 'floor', own);
    if (!isOfRule) return undefined;
    if (!rule.property) return this.#checked(group, 'its number by order', this.#counted++);
    // Tiled leaves out a member that has its class's default, which for a number is 0.
    return this.#checked(group, rule.property, properties.value(rule.property) ?? 0);
  }

  #checked(group: GroupLayer, name: string, given: unknown): number | undefined {
    const { floor } = readProperties(floorProperty, { value: () => given }).values;
    if (floor !== undefined) return floor + 0;
    const range = `a whole number from ${FLOORS.least} to ${FLOORS.most}`;
    this.faults.push({ group, message: `${name} must be ${range}, not ${quote(given)}` });
    return undefined;
  }
}
