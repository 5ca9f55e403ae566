import { RARITIES, type Rarity, type SimConfig } from '@isorama/packs';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { memo, useState } from 'react';
import { shortName } from '../minds/explain';
import { stateColor } from '../minds/state-colors';
import { Button, labelOf, NumberField, PropertyRow, Section, Select, Switch } from '../widgets';
import { GameSections } from './game-sections';
import { ItemsRow, LogicSection } from './logic-section';
import type { MatchView } from './match-state';
import { countOf, nameOf, roleNameOf } from './names';
import { TeamDot } from './unit-inspector';
import { useMatch, type MatchProps } from './use-match';
import { Meter, ReportRows, Vitals } from './vitals';

/** The match at a glance, with the switches of the survivor bot and spawn controls. */
export function MatchPanel({ match }: MatchProps) {
  const view = useMatch(match, (state) => state.view);
  if (!view) return null;
  const { frame, player, reports, states, config } = view;
  const ownReport = reports.find(({ subject }) => subject === player?.subject);
  // Other bots are many and alike. A click on one shows its report in the inspector.
  const notable = reports.filter(
    (report) => report !== ownReport && (report.subject < 0 || report.log),
  );
  const isSurvivor = player?.unit?.baseRole === 'survivor';
  // A game that has no use for monsters gets no controls for them.
  const takesMonsters = view.description ? isSurvivor : player !== undefined;
  return (
    <div className="match-panel">
      {player && (
        <Section title={nameOf(player.subject, view)}>
          <Vitals {...player} />
          <ItemsRow items={player.items} />
          {ownReport && <ReportRows report={ownReport} />}
        </Section>
      )}
      <LogicSection {...{ match, view }} />
      {isSurvivor && (player.mind?.id ?? 'survivor') === 'survivor' && (
        <fieldset disabled={view.replay !== undefined}>
          <BotSystems match={match} systems={config.survivor.systems} />
        </fieldset>
      )}
      <GameSections {...{ match, view }} />
      {Object.entries(states).map(([mind, counts]) => (
        <StateCounts key={mind} {...{ mind, counts }} />
      ))}
      {notable.map((report) => (
        <Section
          key={report.subject}
          title={report.title}
          actions={
            <button type="button" className="link" onClick={() => match.select(report.subject)}>
              {roleNameOf(report.subject, view)}
            </button>
          }
        >
          <ReportRows report={report} />
        </Section>
      ))}
      <Teams match={match} teams={frame.teams} />
      {takesMonsters && !view.replay && <SpawnControls match={match} />}
      <Section title="Performance">
        <PropertyRow label="Tick time">
          {view.msPerTick ? `${view.msPerTick.toFixed(3)} ms` : '–'}
        </PropertyRow>
        <PropertyRow label="Top speed" description="What that tick time allows.">
          {view.msPerTick ? `${countOf(1000 / view.msPerTick / TICKS_PER_SECOND)}×` : '–'}
        </PropertyRow>
        <PropertyRow label="Units">{countOf(frame.units.count)}</PropertyRow>
      </Section>
    </div>
  );
}

const BotSystems = memo(function BotSystems(
  props: MatchProps & { systems: SimConfig['survivor']['systems'] },
) {
  return (
    <Section title="Bot systems">
      <div className="bot-systems">
        {Object.entries(props.systems).map(([name, on]) => (
          <Switch
            key={name}
            showLabel
            label={labelOf(name)}
            value={on}
            onChange={(value) => props.match.configure({ [`survivor.systems.${name}`]: value })}
          />
        ))}
      </div>
    </Section>
  );
});

function StateCounts({ mind, counts }: { mind: string; counts: Record<string, number> }) {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return (
    <Section title={`${labelOf(mind)} states`} actions={countOf(total)}>
      {Object.entries(counts).map(([state, count], index) => (
        <Meter
          key={state}
          label={shortName(state)}
          value={count}
          max={total}
          text={countOf(count)}
          color={stateColor(state, index)}
        />
      ))}
    </Section>
  );
}

function Teams({ match, teams }: MatchProps & Pick<MatchView['frame'], 'teams'>) {
  const names = useMatch(match, (state) => state.teams);
  const rows = teams
    .map(({ alive, kills, deaths }, team) => ({ team, counts: [alive, kills, deaths] }))
    .filter(({ counts }) => counts.some(Boolean));
  if (rows.length === 0) return null;
  return (
    <Section title="Teams">
      <table className="teams">
        <thead>
          <tr>
            {['Team', 'Alive', 'Kills', 'Deaths'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ team, counts }) => (
            <tr key={team}>
              <td>
                <TeamDot team={team} /> {names[team]}
              </td>
              {counts.map((count, column) => (
                <td key={column}>{countOf(count)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

const ROLLED = 'rolled';
const MOST_SPAWNED = 10_000;
const rarityOptions = ([ROLLED, ...RARITIES] as const).map((value) => ({
  value,
  label: value === ROLLED ? 'Any rarity' : labelOf(value),
}));

const SpawnControls = memo(function SpawnControls({ match }: MatchProps) {
  const [count, setCount] = useState(5);
  const [choice, setChoice] = useState<Rarity | typeof ROLLED>(ROLLED);
  const rarity = choice === ROLLED ? undefined : choice;
  return (
    <Section title="Spawn monsters">
      <div className="spawn-controls">
        <NumberField
          integer
          label="Monsters to spawn"
          prefix="×"
          min={1}
          max={MOST_SPAWNED}
          value={count}
          onChange={setCount}
        />
        <Select label="Rarity" value={choice} options={rarityOptions} onChange={setChoice} />
        <Button onClick={() => match.send({ type: 'spawn', count, rarity })}>Spawn</Button>
        <Button onClick={() => match.send({ type: 'clear' })}>Remove all</Button>
      </div>
    </Section>
  );
});
