import type { Frame, NodeStatus, Observation } from '@isorama/packs';
import { foldWord, type Level, type LevelLink } from '@isorama/packs/level';
import type { LevelNode } from '@isorama/sim-core';

export interface CircuitNode {
  key: string;
  class: 'Door' | 'Switch' | 'Timer' | 'Counter' | 'Spawner' | 'Ending';
  name: string;
}

export interface CircuitLink extends LevelLink {
  id: string;
  /** Such as `Lever: used → Gate: open`. */
  text: string;
}

/** A level's logic as a page lists it: the nodes that have a state or can be told to act, and the links. */
export interface Circuit {
  nodes: CircuitNode[];
  links: CircuitLink[];
}

/** By key. */
export type Statuses = Record<string, NodeStatus | undefined>;

/** What a breakpoint knows a link by. It lasts through edits of the level. */
export const linkIdOf = ({ from, signal, to, action }: LevelLink): string =>
  `${from}.${foldWord(signal)}>${to}.${foldWord(action)}`;

const circuits = new WeakMap<Level, Circuit>();

export function circuitOf(level: Level): Circuit {
  const known = circuits.get(level);
  if (known) return known;
  const { doors, switches, timers, counters, endings, links = [] } = level;
  const wired = new Set(links.flatMap(({ from, to }) => [from, to]));
  const spawners = level.spawners.filter(({ key, waves }) => waves || wired.has(key));
  const lists = {
    Door: doors,
    Switch: switches,
    Timer: timers,
    Counter: counters,
    Spawner: spawners,
    Ending: endings,
  };
  const nodes = Object.entries(lists).flatMap(([type, list = []]) =>
    list.map(({ key, name }) => ({
      key,
      class: type as CircuitNode['class'],
      name: name || `${type} ${key}`,
    })),
  );
  const { units, pickups, zones, routes = [], objects = [] } = level;
  const others: LevelNode[] = [...objects, ...units, ...pickups, ...zones, ...routes];
  const names = new Map([...others, ...nodes].map(({ key, name }) => [key, name]));
  const nameOf = (key: string) => names.get(key) || `Object ${key}`;
  const circuit = {
    nodes,
    links: links.map((link) => ({
      ...link,
      id: linkIdOf(link),
      text: `${nameOf(link.from)}: ${link.signal} → ${nameOf(link.to)}: ${link.action}`,
    })),
  };
  circuits.set(level, circuit);
  return circuit;
}

export const statusesOf = ({ nodes }: Circuit, observation: Observation): Statuses =>
  Object.fromEntries(nodes.map(({ key }) => [key, observation.statusOf(key)]));

/** A film has only those of doors and switches. */
export const statusesIn = ({ fixtures = [] }: Frame): Statuses =>
  Object.fromEntries(
    fixtures.map(({ key, kind, isOn }) => [key, kind === 'door' ? { open: isOn } : { on: isOn }]),
  );
