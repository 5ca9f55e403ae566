import { teamColor } from '@isorama/render-iso';
import { nodeTypeOf } from '@isorama/scene';
import { actionsOf, describeStatus, labelOf, Spacer, type LiveMatch } from '@isorama/ui';
import { Boxes, Crown, LocateFixed, MapPin, PersonStanding, Skull, Users, Zap } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { ICONS } from '../nodes/node-icon';
import { TREE_ROOT, type TreeSource } from '../workspace/tree-source';
import { TreeView } from '../workspace/tree-view';
import { isFolder, isTeam, rowsOf, subjectOfFolder, type Roster } from './live-rows';

type View = NonNullable<LiveMatch['view']>;

function rosterOf(view: View | undefined): Roster {
  const units = view?.frame.units;
  const column = (field: 'id' | 'team' | 'role') => [
    ...(units?.[field].subarray(0, units.count) ?? []),
  ];
  return {
    commanders: view?.reports.flatMap(({ subject }) => (subject < 0 ? subject : [])) ?? [],
    ids: column('id'),
    teams: column('team'),
    roles: column('role'),
    roleNames: view?.frame.roles ?? [],
    nodes: view?.game?.nodes.map(({ id, class: type, name }) => ({ id, class: type, name })) ?? [],
  };
}

/** A node's state is JSON, which reads better in one line without its braces and quotes. */
const plainState = (json: string) =>
  json
    .replace(/^\{|\}$/g, '')
    .replace(/"(\w+)":/g, '$1: ')
    .replace(/,(?=\w+: )/g, ', ');

/** `onDuty.patrolling` is `patrolling`. */
const leavesOf = (state: string) => state.replace(/[^,. ][^,.]*\./g, '');

/** The units of a running match by team, and its game's nodes and its logic's by class, each with its state. */
export function LiveTree({ match }: { match: LiveMatch }) {
  const view = useStore(match.state, (state) => state.view);
  const subject = useStore(match.state, (state) => state.selected);
  const teams = useStore(match.state, (state) => state.teams);
  // A selected row that is no subject.
  const [folder, setFolder] = useState<string>();
  // The tree is built again only when someone comes or goes.
  const roster = JSON.stringify(rosterOf(view));
  const names = view?.names;
  const logic = view?.circuit.nodes;
  const { source, indexOf, logicOf } = useMemo(
    () => rowsOf(JSON.parse(roster) as Roster, names, teams, logic),
    [roster, names, teams, logic],
  );
  const selected = useMemo(
    () => (subject === undefined ? (folder ? [folder] : []) : [`${subject}`]),
    [subject, folder],
  );
  const states = new Map<string, string>([
    ...(view?.game?.units.map(({ id, state }) => [`${id}`, state] as const) ?? []),
    ...(view?.game?.nodes.map(({ id, state }) => [`${id}`, plainState(state)] as const) ?? []),
  ]);
  const stateOf = (row: string) => {
    const node = logicOf.get(row);
    return node ? describeStatus(view?.statuses[node.key]) : states.get(row);
  };

  function activate(row: string) {
    const node = logicOf.get(row);
    if (!node) return !isFolder(row) && match.follow(indexOf.has(row) ? Number(row) : undefined);
    // Enter must not end the match.
    const action = actionsOf(node).find((name) => /^(toggle|start|add)$/.test(name));
    return action && match.trigger(node.key, action);
  }

  function menu() {
    const node = logicOf.get(selected[0]);
    const actions = (node ? actionsOf(node) : []).map((action) => ({
      id: action,
      title: labelOf(action),
      icon: Zap,
      enabled: () => !view?.frame.over,
      run: () => node && match.trigger(node.key, action),
    }));
    const follow = {
      id: 'follow',
      title: 'Follow',
      icon: LocateFixed,
      enabled: () => indexOf.has(`${subject}`),
      run: () => match.follow(subject),
    };
    return actions.length > 0 ? actions : [follow];
  }

  return (
    <div className="live-tree">
      <TreeView
        label="Running units"
        {...{ source, selected }}
        onSelect={(rows) => {
          const row = rows.at(-1) ?? TREE_ROOT;
          setFolder(isFolder(row) || logicOf.has(row) ? row : undefined);
          match.select(/^-?\d/.test(row) ? Number(row) : undefined);
        }}
        onActivate={activate}
        menu={menu}
        row={(row) =>
          view && (
            <LiveRow {...{ row, source, view }} index={indexOf.get(row)} state={stateOf(row)} />
          )
        }
      />
    </div>
  );
}

interface LiveRowProps {
  row: string;
  source: TreeSource;
  view: View;
  /** A unit's place in the frame. */
  index?: number;
  state?: string;
}

function LiveRow({ row, source, view, index, state }: LiveRowProps) {
  const folder = isFolder(row) ? row : (source.parentOf(row) ?? '');
  const type = row.startsWith('logic:') ? nodeTypeOf(subjectOfFolder(folder)) : undefined;
  const color = isTeam(folder)
    ? teamColor(Number(subjectOfFolder(folder)))
    : view.description?.nodes.find(({ name }) => name === subjectOfFolder(folder))?.color;
  const health = index === undefined ? undefined : view.frame.units.health[index];
  const unitIcon = health === undefined ? Crown : health > 0 ? PersonStanding : Skull;
  const [FolderIcon, MemberIcon] = isTeam(folder)
    ? [Users, unitIcon]
    : [Boxes, type ? ICONS[type.name] : MapPin];
  const Icon = row === folder ? FolderIcon : MemberIcon;
  return (
    <>
      <Icon size={14} color={type?.color ?? color} aria-hidden />
      <span className="row-text">{source.nameOf(row)}</span>
      {state ? (
        <span className="row-note live-state" title={state}>
          {index === undefined ? state : leavesOf(state)}
        </span>
      ) : (
        <Spacer />
      )}
      {row === folder && <span className="row-note">{source.childrenOf(row).length}</span>}
      {health !== undefined && (
        <span className="live-health" style={{ backgroundSize: `${Math.max(0, health) * 100}%` }} />
      )}
    </>
  );
}
