import type { Subject } from '@isorama/match';
import { rarityColor, teamColor } from '@isorama/render-iso';
import { FORMS, RARITIES } from '@isorama/packs';
import { ChevronLeft, ChevronRight, Ghost, MousePointerClick } from 'lucide-react';
import { DataList } from '../minds/data-list';
import { EmptyState, IconButton, labelOf, PropertyRow, Section, Spacer } from '../widgets';
import { ItemsRow } from './logic-section';
import { focusOf, inspectionOf } from './match-state';
import { nameOf, roleNameOf, teamOfCommander } from './names';
import { useMatch, type MatchProps } from './use-match';
import { ReportRows, Vitals } from './vitals';

/** With its number, which is what a node's `team` takes. */
function TeamName({ match, team }: MatchProps & { team: number }) {
  const name = useMatch(match, ({ teams }) => teams[team]);
  return name === `Team ${team}` || name?.endsWith(`(team ${team})`)
    ? name
    : `${name} (team ${team})`;
}

const floorText = (floor?: number) => (floor ? ` on floor ${floor}` : '');

export function TeamDot({ team }: { team: number | undefined }) {
  return <span className="team-dot" style={{ background: teamColor(team) }} />;
}

/** Goes through every commander, unit and node, for those who cannot or will not click on one. */
export function SubjectStepper({ match }: MatchProps) {
  function step(direction: 1 | -1) {
    const { view } = match;
    if (!view) return;
    const { id, count } = view.frame.units;
    const commanders = view.reports.map(({ subject }) => subject).filter((subject) => subject < 0);
    const nodes = new Set(view.game?.nodes.map((node) => node.id));
    // Nodes come after units, with whom they share their ids.
    const placeOf = (subject: Subject) => subject + (nodes.has(subject) ? 2 ** 32 : 0);
    const gapOf = (a: Subject, b: Subject) => direction * (placeOf(a) - placeOf(b));
    const all = [...commanders, ...id.subarray(0, count), ...nodes].sort(gapOf);
    const from: Subject = focusOf(match.state.getState()) ?? -direction * Infinity;
    match.select(all.find((subject) => gapOf(subject, from) > 0) ?? all[0]);
  }
  return (
    <>
      <IconButton icon={ChevronLeft} label="Previous unit" onClick={() => step(-1)} />
      <IconButton icon={ChevronRight} label="Next unit" onClick={() => step(1)} />
    </>
  );
}

/** All that is known of the selected unit, commander or node, or else of the player. */
export function UnitInspector({ match }: MatchProps) {
  const view = useMatch(match, (state) => state.view);
  const subject = useMatch(match, focusOf);
  const inspection = useMatch(match, inspectionOf);
  const { unit, gear, mind, node, state } = inspection ?? {};
  const report = view?.reports.find((each) => each.subject === subject);
  const team = subject !== undefined && subject < 0 ? teamOfCommander(subject) : unit?.team;
  const kind = view?.description?.nodes.find(({ name }) => name === node?.class);
  const tileUnits = view?.frame.tileUnits ?? 1;

  return (
    <div className="match-panel" role="group" aria-label="Unit inspector">
      <div className="inspector-heading">
        {node ? (
          <span className="team-dot" style={{ background: kind?.color }} />
        ) : (
          <TeamDot team={team} />
        )}
        <strong>{subject === undefined ? 'No unit' : nameOf(subject, view)}</strong>
        <span className="muted">
          {subject !== undefined &&
            (view?.names.get(subject) || node?.name) &&
            roleNameOf(subject, view)}
        </span>
        <Spacer />
        <SubjectStepper match={match} />
      </div>
      {subject === undefined && (
        <EmptyState icon={MousePointerClick} title="Click a unit to inspect it" />
      )}
      {subject !== undefined && !inspection && !report && (
        <EmptyState icon={Ghost} title="Not in the match at this tick">
          It is gone, or is yet to appear. Its lane in the timeline shows when it lived.
        </EmptyState>
      )}
      {unit && (
        <Section title="Body">
          <Vitals {...{ unit, gear }} />
          <ItemsRow items={inspection?.items} />
          <PropertyRow label="Team">
            <TeamName match={match} team={unit.team} />
          </PropertyRow>
          {unit.baseRole === 'monster' && (
            <PropertyRow label="Rarity">
              <span style={{ color: rarityColor(RARITIES.indexOf(unit.rarity)) }}>
                {labelOf(unit.rarity)}
              </span>
            </PropertyRow>
          )}
          {gear && unit.baseRole === 'hero' && (
            <PropertyRow label="Kit">
              {gear.kit}, {FORMS[gear.form]} form
            </PropertyRow>
          )}
          <PropertyRow label="Tile">
            {(unit.x / tileUnits).toFixed(1)}, {(unit.y / tileUnits).toFixed(1)}
            {floorText(unit.floor)}
          </PropertyRow>
          <PropertyRow label="Speed">{Math.round(unit.speed)} u/s</PropertyRow>
          {unit.target !== 0 && (
            <PropertyRow label="Target">
              <button type="button" className="link" onClick={() => match.select(unit.target)}>
                {nameOf(unit.target, view)}
              </button>
            </PropertyRow>
          )}
        </Section>
      )}
      {node && (
        <Section title="Node">
          <PropertyRow label="Class" description={kind?.help}>
            {node.class}
          </PropertyRow>
          <PropertyRow label="Tile">
            {node.x.toFixed(1)}, {node.y.toFixed(1)}
            {floorText(node.floor)}
          </PropertyRow>
        </Section>
      )}
      {state && state !== '{}' && (
        <Section title="State">
          <DataList label="State" json={state} />
        </Section>
      )}
      {mind && (
        <Section title="Mind">
          <PropertyRow label="Machine">{mind.id}</PropertyRow>
          <PropertyRow label="State">
            <span data-testid="state">{mind.state}</span>
          </PropertyRow>
          <PropertyRow label="Delay ends in">
            {mind.dueIn ? `${mind.dueIn} ticks` : '–'}
          </PropertyRow>
        </Section>
      )}
      {mind?.context && (
        <Section title="Context">
          <DataList label="Context" json={mind.context} />
        </Section>
      )}
      {report && (
        <Section title={report.title}>
          <ReportRows report={report} />
        </Section>
      )}
    </div>
  );
}
