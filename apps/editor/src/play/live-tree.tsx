import { teamColor } from '@isorama/render-iso';
import { ROLES, type FrameUnits } from '@isorama/packs';
import { labelOf, Spacer, type LiveMatch } from '@isorama/ui';
import { Crown, LocateFixed, PersonStanding, Skull, Users } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { TREE_ROOT, type TreeSource } from '../workspace/tree-source';
import { TreeView } from '../workspace/tree-view';

// A row's id is `team:1`, or a subject's number: a unit's id, or below zero, a team's commander.
const isTeam = (row: string) => row.startsWith('team');
const teamRow = (team: number) => `team:${team}`;

/** The units of a running match, by team. */
export function LiveTree({ match }: { match: LiveMatch }) {
  const view = useStore(match.state, (state) => state.view);
  const subject = useStore(match.state, (state) => state.selected);
  const names = useStore(match.state, (state) => state.view?.names);
  const [team, setTeam] = useState<string>();
  const units = view?.frame.units;
  const commanders =
    view?.reports.flatMap((report) => (report.subject < 0 ? report.subject : [])) ?? [];
  // The tree is built again only when someone comes or goes.
  const roster = JSON.stringify([
    commanders,
    ...['id', 'team', 'role'].map((field) => [
      ...(units?.[field as 'id'].subarray(0, units.count) ?? []),
    ]),
  ]);
  const { source, indexOf } = useMemo(
    () => rowsOf(JSON.parse(roster) as Roster, names),
    [roster, names],
  );
  const selected = useMemo(
    () => (subject === undefined ? (team ? [team] : []) : [`${subject}`]),
    [subject, team],
  );
  const follow = (row: string) =>
    !isTeam(row) && match.follow(Number(row) < 0 ? undefined : Number(row));

  return (
    <div className="live-tree">
      <TreeView
        label="Running units"
        {...{ source, selected }}
        onSelect={(rows) => {
          const row = rows.at(-1) ?? TREE_ROOT;
          setTeam(isTeam(row) ? row : undefined);
          match.select(/^-?\d/.test(row) ? Number(row) : undefined);
        }}
        onActivate={follow}
        menu={() => [
          {
            id: 'follow',
            title: 'Follow',
            icon: LocateFixed,
            enabled: () => (subject ?? -1) >= 0,
            run: () => match.follow(subject),
          },
        ]}
        row={(row) => units && <LiveRow {...{ row, source, units }} index={indexOf.get(row)} />}
      />
    </div>
  );
}

function LiveRow({
  row,
  source,
  units,
  index,
}: {
  row: string;
  source: TreeSource;
  units: FrameUnits;
  index?: number;
}) {
  const color = teamColor(
    parseInt((isTeam(row) ? row : (source.parentOf(row) ?? '')).slice('team:'.length)),
  );
  const health = index === undefined ? undefined : units.health[index];
  const Icon = isTeam(row)
    ? Users
    : health === undefined
      ? Crown
      : health > 0
        ? PersonStanding
        : Skull;
  return (
    <>
      <Icon size={14} color={color} aria-hidden />
      <span className="row-text">{source.nameOf(row)}</span>
      <Spacer />
      {isTeam(row) && <span className="row-note">{source.childrenOf(row).length}</span>}
      {health !== undefined && (
        <span className="live-health" style={{ backgroundSize: `${Math.max(0, health) * 100}%` }} />
      )}
    </>
  );
}

type Roster = [commanders: number[], ids: number[], teams: number[], roles: number[]];

function rowsOf([commanders, ids, teams, roles]: Roster, names?: ReadonlyMap<number, string>) {
  const indexOf = new Map(ids.map((id, index) => [`${id}`, index]));
  const teamOf = (row: string) => teamRow(teams[indexOf.get(row) ?? -1] ?? -1 - Number(row));
  const members = new Map<string, string[]>();
  for (const row of [...commanders, ...ids.toSorted((a, b) => a - b)].map(String)) {
    if (!members.get(teamOf(row))?.push(row)) members.set(teamOf(row), [row]);
  }
  const source: TreeSource = {
    childrenOf: (row) =>
      row === TREE_ROOT ? [...members.keys()].sort() : (members.get(row) ?? []),
    parentOf: (row) => (indexOf.has(row) || Number(row) < 0 ? teamOf(row) : undefined),
    isFolder: isTeam,
    startsOpen: isTeam,
    nameOf(row) {
      const index = indexOf.get(row);
      if (isTeam(row)) return row.replace('team:', 'Team ');
      if (index === undefined) return 'Commander';
      return names?.get(Number(row)) || `${labelOf(ROLES[roles[index]])} ${row}`;
    },
  };
  return { source, indexOf };
}
