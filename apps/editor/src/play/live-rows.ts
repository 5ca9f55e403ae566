import type { CircuitNode } from '@isorama/match';
import { labelOf } from '@isorama/ui';
import { TREE_ROOT, type TreeSource } from '../workspace/tree-source';

// A row's id is a folder's, `team:1` or `class:Siren`, or else a subject's number: the id of a unit
// or a node, or below zero, a team's commander. A door or other node of the level's logic is `logic:7/12`.

/** Who is in a match. It is plain data, so that a change can be told by its JSON. */
export interface Roster {
  commanders: number[];
  ids: number[];
  teams: number[];
  /** For each unit, an index into `roleNames`. */
  roles: number[];
  roleNames: readonly string[];
  nodes: { id: number; class: string; name: string }[];
}

export const isTeam = (row: string) => row.startsWith('team:');
export const logicRow = (key: string) => `logic:${key}`;
export const isFolder = (row: string) => isTeam(row) || row.startsWith('class:');
/** A folder's team or class. */
export const subjectOfFolder = (row: string) => row.slice(row.indexOf(':') + 1);

/** The tree of teams and of a game's classes, and where each unit is in a frame. */
export function rowsOf(
  roster: Roster,
  names?: ReadonlyMap<number, string>,
  teamNames: readonly string[] = [],
  logic: readonly CircuitNode[] = [],
) {
  const { commanders, ids, teams, roles, roleNames, nodes } = roster;
  const indexOf = new Map(ids.map((id, index) => [`${id}`, index]));
  const members = new Map<string, string[]>();
  const rows = new Map<string, { parent: string; name: string }>();
  function add(id: number | string, parent: string, name: string) {
    rows.set(`${id}`, { parent, name });
    if (!members.get(parent)?.push(`${id}`)) members.set(parent, [`${id}`]);
  }
  for (const subject of commanders) add(subject, `team:${-1 - subject}`, 'Commander');
  for (const index of [...ids.keys()].sort((a, b) => ids[a] - ids[b])) {
    const id = ids[index];
    add(id, `team:${teams[index]}`, names?.get(id) || `${labelOf(roleNames[roles[index]])} ${id}`);
  }
  const teamRows = [...members.keys()].sort();
  for (const node of nodes)
    add(node.id, `class:${node.class}`, node.name || `${node.class} ${node.id}`);
  for (const node of logic) add(logicRow(node.key), `class:${node.class}`, node.name);
  const folders = [...new Set([...teamRows, ...members.keys()])];

  const source: TreeSource = {
    childrenOf: (row) => (row === TREE_ROOT ? folders : (members.get(row) ?? [])),
    parentOf: (row) => rows.get(row)?.parent,
    isFolder,
    startsOpen: isFolder,
    nameOf: (row) =>
      rows.get(row)?.name ??
      (isTeam(row) ? teamNames[Number(subjectOfFolder(row))] : subjectOfFolder(row)),
  };
  return { source, indexOf, logicOf: new Map(logic.map((node) => [logicRow(node.key), node])) };
}
