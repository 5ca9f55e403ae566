import { terminalsOf, type SceneObject } from '@isorama/scene';
import { titleOf } from '../../model/names';
import type { Wire } from '../../model/wire';
import { isSameWord, labelOfWire, type Wiring } from '../../nodes/wiring';
import { TREE_ROOT, type TreeSource } from '../../workspace/tree-source';

export type Row = { id: string; parent: string; name: string; help?: string } & (
  | { kind: 'heading' | 'signal' | 'action' }
  | { kind: 'wire'; wire: Wire; isOutgoing: boolean; note: string }
);

export const otherEndOf = ({ wire, isOutgoing }: Row & { kind: 'wire' }) =>
  isOutgoing ? wire.to : wire.from;

/** A node's signals with the links that go from each, its actions with those that come to each, and its references. */
export function rowsOf(wiring: Wiring, node: SceneObject): Row[] {
  const rows: Row[] = [];
  const heading = (name: string) =>
    rows.push({ kind: 'heading', id: name, parent: TREE_ROOT, name });
  const addWire = (parent: string, wire: Wire, isOutgoing: boolean, note: string) => {
    const other = isOutgoing ? wire.to : wire.from;
    const id = `${parent} ${isOutgoing} ${wire.from.key} ${wire.name}`;
    const name = other ? titleOf(other) : 'Missing';
    const { from, to, link } = wire;
    const told = link
      ? `${titleOf(from)}: ${link.signal} → ${to && titleOf(to)}: ${link.action}`
      : `The ${wire.name} of ${titleOf(from)} is ${to && titleOf(to)}.`;
    const help = wire.fault ? `${wire.name}: ${wire.fault}` : told;
    rows.push({ kind: 'wire', id, parent, name, help, wire, isOutgoing, note });
  };

  const terminals = terminalsOf(node);
  const [outgoing, incoming] = [wiring.outOf(node.key), wiring.into(node.key)];
  for (const [kind, title, wires] of [
    ['signal', 'Signals', outgoing],
    ['action', 'Actions', incoming],
  ] as const) {
    const helps = terminals[`${kind}s`];
    const known = Object.keys(helps);
    const links = wires.flatMap((wire) => (wire.link ? { wire, ...wire.link } : []));
    const nameOf = (link: (typeof links)[number]) =>
      known.find((name) => isSameWord(name, link[kind])) ?? (link[kind] || link.wire.name);
    const names = [...new Set([...known, ...links.map(nameOf)])];
    if (names.length > 0) heading(title);
    for (const name of names) {
      const id = `${kind} ${name}`;
      // One that the node lacks is listed for the sake of its broken links.
      const isReal = known.includes(name) || !terminals.isWhole;
      rows.push({ kind: isReal ? kind : 'heading', id, parent: title, name, help: helps[name] });
      for (const link of links.filter((one) => nameOf(one) === name))
        addWire(id, link.wire, kind === 'signal', kind === 'signal' ? link.action : link.signal);
    }
  }

  const isInside = (end?: SceneObject) => end?.key.startsWith(`${node.key}/`) ?? false;
  const crossing = node.type === 'Instance' ? wiring.wires : [];
  const lists = [
    ['Refers to', outgoing.filter(({ link }) => !link), true],
    ['Used by', incoming.filter(({ link }) => !link), false],
    ['Into it', crossing.filter(({ from, to }) => isInside(to) && !isInside(from)), false],
    ['Out of it', crossing.filter(({ from, to }) => isInside(from) && !isInside(to)), true],
  ] as const;
  for (const [title, wires, isOutgoing] of lists) {
    if (wires.length > 0) heading(title);
    for (const wire of wires) addWire(title, wire, isOutgoing, labelOfWire(wire));
  }
  return rows;
}

export function treeOf(rows: readonly Row[]): TreeSource & { rowOf(id?: string): Row | undefined } {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const children = new Map<string, string[]>();
  for (const { id, parent } of rows)
    if (!children.get(parent)?.push(id)) children.set(parent, [id]);
  return {
    rowOf: (id = '') => byId.get(id),
    childrenOf: (id) => children.get(id) ?? [],
    parentOf: (id) => byId.get(id)?.parent,
    isFolder: (id) => children.has(id),
    startsOpen: () => true,
    nameOf(id) {
      const row = byId.get(id);
      return row?.kind === 'wire' ? `${row.name} ${row.note}` : (row?.name ?? '');
    },
  };
}
