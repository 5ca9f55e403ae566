import { messageOf, scaled, type DebugShape, type TilePoint } from '@isorama/sim-core';
import type { Data } from '../api/things';
import { NodeHandle } from './node-handle';
import { penFor } from './pen';
import type { Registry } from './registry';
import { UnitHandle } from './unit-handle';

/** A view is made for every frame drawn, so it has only the first of each class and role. */
const MOST_LISTED = 500;
const MOST_DRAWN = 200;
const MOST_TEXT = 2000;

export interface NodeView extends TilePoint {
  id: number;
  class: string;
  name: string;
  /** As JSON; empty if it has none. */
  state: string;
}

/** What there is to see of a game at one tick, beyond its frame. Plain data, in tiles. */
export interface GameView {
  hud: Record<string, string | number | boolean>;
  nodes: NodeView[];
  /** Of the units of its own roles that run a machine, the state of that. */
  units: { id: number; state: string }[];
  shapes: DebugShape[];
  /** Why its gizmos or its hud could not be drawn. The match goes on. */
  error?: string;
}

/** Data as JSON for people to read: rounded, and cut short if it is long. */
export function textOf(data: unknown): string {
  const readable = (_: string, value: unknown) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    if (typeof value !== 'number') return value;
    return Number.isFinite(value) ? Math.round(value * 100) / 100 : String(value);
  };
  try {
    const text = JSON.stringify(data, readable) ?? 'undefined';
    return text.length > MOST_TEXT ? `${text.slice(0, MOST_TEXT)}…` : text;
  } catch {
    return '(not plain data)';
  }
}

export function nodeView({ world }: Registry, node: NodeHandle): NodeView {
  const state = Object.keys(node.state).length > 0 ? textOf(node.state) : '';
  const { id, class: className, name } = node;
  return { id, class: className, name, state, ...scaled(node, world.ground.cellsPerUnit) };
}

function hudOf({ catalogue, api }: Registry): GameView['hud'] {
  const shown: Data = catalogue.game.hud?.(api) ?? api.state;
  const entries = Object.entries(shown).filter(([, value]) => /^(num|str|boo)/.test(typeof value));
  return Object.fromEntries(entries) as GameView['hud'];
}

/** `guard` runs the game's own code, and says where any error in it lies. */
export function viewOf(registry: Registry, guard: (work: () => void) => void): GameView {
  const { world, catalogue, api } = registry;
  const view: GameView = { hud: {}, nodes: [], units: [], shapes: [] };
  const nodes = [...catalogue.nodes.keys()].map((name) =>
    registry.nodesOf(name).slice(0, MOST_LISTED),
  );
  const units = [...catalogue.roles.values()].map((kind) =>
    registry
      .livingUnits(kind.name)
      .filter((unit) => UnitHandle.kindOf(unit) === kind)
      .slice(0, MOST_LISTED),
  );
  registry.isDrawing = true;
  try {
    view.nodes = nodes.flat().map((node) => nodeView(registry, node));
    view.units = units.flat().flatMap(({ id }) => {
      const slot = world.livingSlot(id);
      const { role, driver, mindState } = world.units;
      const memo = driver[slot] ? undefined : world.memoOfRole(role[slot]);
      return memo ? { id, state: memo.names[mindState[slot]] ?? memo.names[memo.initial] } : [];
    });
    guard(() => {
      const pen = penFor(world, view.shapes);
      view.hud = hudOf(registry);
      catalogue.game.gizmo?.(pen, api);
      for (const node of nodes.flatMap((list) => list.slice(0, MOST_DRAWN)))
        NodeHandle.kindOf(node)?.gizmo?.(node, pen, api);
      for (const unit of units.flatMap((list) => list.slice(0, MOST_DRAWN)))
        UnitHandle.kindOf(unit)?.gizmo?.(unit, pen, api);
    });
  } catch (error) {
    view.error = messageOf(error);
  }
  registry.isDrawing = false;
  return view;
}
