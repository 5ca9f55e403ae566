import { teamColor } from '@isorama/render-iso';
import { Spacer, type LiveMatch } from '@isorama/ui';
import { Boxes, Crown, LocateFixed, MapPin, PersonStanding, Skull, Users } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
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

/** The units of a running match by team, and its game's nodes by class, each with its state. */
export function LiveTree({ match }: { match: LiveMatch }) {
  const view = useStore(match.state, (state) => state.view);
  const subject = useStore(match.state, (state) => state.selected);
  const teams = useStore(match.state, (state) => state.teams);
  const [folder, setFolder] = useState<string>();
  // The tree is built again only when someone comes or goes.
  const roster = JSON.stringify(rosterOf(view));
  const names = view?.names;
  const { source, indexOf } = useMemo(
    () => rowsOf(JSON.parse(roster) as Roster, names, teams),
    [roster, names, teams],
  );
  const selected = useMemo(
    () => (subject === undefined ? (folder ? [folder] : []) : [`${subject}`]),
    [subject, folder],
  );
  const states = new Map<string, string>([
    ...(view?.game?.units.map(({ id, state }) => [`${id}`, state] as const) ?? []),
    ...(view?.game?.nodes.map(({ id, state }) => [`${id}`, plainState(state)] as const) ?? []),
  ]);
  const follow = (row: string) =>
    !isFolder(row) && match.follow(indexOf.has(row) ? Number(row) : undefined);

  return (
    <div className="live-tree">
      <TreeView
        label="Running units"
        {...{ source, selected }}
        onSelect={(rows) => {
          const row = rows.at(-1) ?? TREE_ROOT;
          setFolder(isFolder(row) ? row : undefined);
          match.select(/^-?\d/.test(row) ? Number(row) : undefined);
        }}
        onActivate={follow}
        menu={() => [
          {
            id: 'follow',
            title: 'Follow',
            icon: LocateFixed,
            enabled: () => indexOf.has(`${subject}`),
            run: () => match.follow(subject),
          },
        ]}
        row={(row) =>
          view && (
            <LiveRow {...{ row, source, view }} index={indexOf.get(row)} state={states.get(row)} />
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
  const color = isTeam(folder)
    ? teamColor(Number(subjectOfFolder(folder)))
    : view.description?.nodes.find(({ name }) => name === subjectOfFolder(folder))?.color;
  const health = index === undefined ? undefined : view.frame.units.health[index];
  const unitIcon = health === undefined ? Crown : health > 0 ? PersonStanding : Skull;
  const [FolderIcon, MemberIcon] = isTeam(folder) ? [Users, unitIcon] : [Boxes, MapPin];
  const Icon = row === folder ? FolderIcon : MemberIcon;
  return (
    <>
      <Icon size={14} color={color} aria-hidden />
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
