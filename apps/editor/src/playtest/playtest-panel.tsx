import { MachinesCard } from './machines-card';
import { MAX_TICKS } from '@isorama/match';
import {
  countText,
  HEAT_GRADIENT,
  heatmapsIn,
  heatmapTexts,
  MARGINS,
  percentText,
  placeText,
  type HeatmapTexts,
} from '@isorama/playtest';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import {
  Button,
  EmptyState,
  Message,
  NumberField,
  Select,
  Spacer,
  Switch,
  Toolbar,
} from '@isorama/ui';
import { CirclePlay, FlaskConical, History, Square } from 'lucide-react';
import { useStore } from 'zustand';
import type { Editor, SceneTab } from '../model';
import { useEditor, useSceneTab } from '../workspace/use-editor';
import { Card, Changes, Endings, Lengths, Metrics, Stations } from './figures';
import { openMoment } from './moments';
import { isStale, playtestOf, type MapChoice, type Run } from './playtest';
import { ProgressCard } from './progress-card';
import './playtest.css';

const MOST_SEEDS = 100_000;

const CHOKE_POINTS: HeatmapTexts = {
  title: 'Choke points',
  help: 'Busy gaps with no short way around.',
  none: 'No choke point was found.',
};

const textsOf = (map: Exclude<MapChoice, 'none'>) =>
  map === 'chokePoints' ? CHOKE_POINTS : heatmapTexts(map);

/** The chosen map stays, though it may be of a name that this run has not recorded. */
function mapOptions({ tally }: Run, chosen: MapChoice) {
  const maps = new Set<MapChoice>([...heatmapsIn(tally), 'chokePoints', 'none', chosen]);
  return [...maps].map((value) => ({
    value,
    label: value === 'none' ? 'No heatmap' : textsOf(value).title,
  }));
}

export function PlaytestPanel() {
  const tab = useSceneTab();
  if (tab) return <ScenePlaytest tab={tab} />;
  return (
    <EmptyState icon={FlaskConical} title="No scene is open">
      Open a scene to find out whether it is fair.
    </EmptyState>
  );
}

function ScenePlaytest({ tab }: { tab: SceneTab }) {
  const editor = useEditor();
  const playtest = playtestOf(tab);
  const { seeds, limitSeconds, untilSettled, margin, map, progress, run } = useStore(
    playtest.state,
  );
  return (
    <>
      <Toolbar label="Playtest" className="playtest-toolbar">
        <Button
          variant={progress ? 'default' : 'primary'}
          icon={progress ? Square : FlaskConical}
          onClick={() => void editor.run(progress ? 'playtest.cancel' : 'playtest.run')}
        >
          {progress ? 'Cancel' : 'Playtest'}
        </Button>
        <NumberField
          label="Matches"
          unit="matches"
          integer
          min={1}
          max={MOST_SEEDS}
          value={seeds}
          disabled={!!progress}
          onChange={(value) => playtest.state.setState({ seeds: value })}
        />
        <NumberField
          label="Time limit"
          unit="s at most"
          integer
          min={1}
          max={MAX_TICKS / TICKS_PER_SECOND}
          value={limitSeconds}
          disabled={!!progress}
          onChange={(value) => playtest.state.setState({ limitSeconds: value })}
        />
        {!progress && (
          <Switch
            showLabel
            label="Stop when settled"
            value={untilSettled}
            onChange={(value) => playtest.stopWhenSettled(value)}
          />
        )}
        {!progress && untilSettled && (
          <NumberField
            label="Fair within"
            prefix="fair ±"
            unit="points"
            integer
            min={100 * MARGINS.least}
            max={100 * MARGINS.most}
            value={Math.round(100 * margin)}
            onChange={(points) => playtest.state.setState({ margin: points / 100 })}
          />
        )}
        {progress && (
          <>
            <progress aria-label="Matches played" value={progress.done} max={progress.total} />
            <span className="muted">
              {progress.done} of {progress.total}
              {progress.left && `, ${progress.left}`}
            </span>
          </>
        )}
        <Spacer />
        {run && (
          <Select<MapChoice>
            label="Heatmap"
            value={map}
            options={mapOptions(run, map)}
            onChange={(choice) => showMap(editor, tab, choice)}
          />
        )}
      </Toolbar>
      <StaleNotice tab={tab} />
      {run ? (
        <div className="playtest-cards">
          <Warnings tab={tab} run={run} />
          <Endings run={run} isRunning={!!progress} />
          <ProgressCard tab={tab} run={run} />
          <Metrics summary={run.summary} map={map} onShow={(name) => showMap(editor, tab, name)} />
          <Changes run={run} />
          <HotSpots tab={tab} run={run} />
          <OddMatches tab={tab} run={run} />
          <MachinesCard {...{ tab, run }} onShow={(name) => showMap(editor, tab, name)} />
          <Lengths summary={run.summary} />
          {run.summary.stations.length > 0 && <Stations summary={run.summary} />}
        </div>
      ) : (
        <EmptyState icon={FlaskConical} title={progress ? 'Playing…' : 'Is this level fair?'}>
          Bots play it many times over. Win rates show here, and heatmaps on the level.
        </EmptyState>
      )}
    </>
  );
}

/** A stale heatmap brings the scene that it was measured on. */
function showMap(editor: Editor, tab: SceneTab, map: MapChoice): void {
  const playtest = playtestOf(tab);
  playtest.show(map);
  if (map !== 'none') void editor.attempt(() => playtest.showEarlier());
}

function StaleNotice({ tab }: { tab: SceneTab }) {
  const editor = useEditor();
  const playtest = playtestOf(tab);
  const state = useStore(playtest.state);
  const isPlaying = useStore(editor.play.state, (play) => play.tab === tab);
  if (!isStale(state)) return null;
  const toggle = () => (state.earlier ? playtest.showPresent() : playtest.showEarlier());
  return (
    <div className="playtest-stale" role="status">
      <History size={14} aria-hidden />
      <span>These results are from before an edit.</span>
      {!isPlaying && (
        <button className="playtest-link" onClick={() => void editor.attempt(toggle)}>
          {state.earlier ? 'Show the scene as it is' : 'Show the heatmap on the scene as it was'}
        </button>
      )}
    </div>
  );
}

interface RunProps {
  tab: SceneTab;
  run: Run;
}

interface MomentRowProps extends RunProps {
  moment: Parameters<typeof openMoment>[3];
  text: string;
  pin?: number;
}

function MomentRow({ tab, run, moment, text, pin }: MomentRowProps) {
  const editor = useEditor();
  return (
    <button
      className="playtest-row"
      title={`${text}. Click to watch seed ${moment.seed} at tick ${moment.tick}.`}
      onClick={() => void editor.attempt(() => openMoment(editor, tab, run, moment))}
    >
      {pin ? <span className="playtest-number">{pin}</span> : <CirclePlay size={14} aria-hidden />}
      <span className="playtest-row-text">{text}</span>
      <span className="muted">seed {moment.seed}</span>
    </button>
  );
}

function Warnings({ tab, run }: RunProps) {
  const editor = useEditor();
  const { warnings } = run.summary;
  if (warnings.length === 0) return null;
  return (
    <section className="playtest-warnings" aria-label="Warnings">
      {warnings.map((warning) => (
        <p key={`${warning.kind} ${warning.team}`}>
          <strong className="playtest-fault">{warning.headline}.</strong>{' '}
          <Message text={warning.detail} />{' '}
          <button
            className="playtest-link"
            onClick={() => void editor.attempt(() => openMoment(editor, tab, run, warning))}
          >
            Watch seed {warning.seed}
          </button>
        </p>
      ))}
    </section>
  );
}

function HotSpots({ tab, run }: RunProps) {
  const editor = useEditor();
  const { map, heatmap } = useStore(playtestOf(tab).state);
  if (map === 'none' || !heatmap) return null;
  const { title, help, none } = textsOf(map);
  const { coverage, chokePoints } = run.summary;
  const isEmpty = map === 'chokePoints' ? chokePoints.length === 0 : heatmap.isEmpty;
  return (
    <Card title={title}>
      <p className="muted">
        {isEmpty ? none : help}{' '}
        {map === 'unvisited' && coverage !== undefined && `${percentText(coverage)} was visited.`}
        {map === 'traffic' && chokePoints.length > 0 && (
          <button className="playtest-link" onClick={() => showMap(editor, tab, 'chokePoints')}>
            {countText(chokePoints.length, 'choke points')}
          </button>
        )}
      </p>
      {!isEmpty && heatmap.peakText && (
        <p className="playtest-axis muted">
          0 <i style={{ background: HEAT_GRADIENT }} /> {heatmap.peakText}
        </p>
      )}
      {heatmap.spots.map((spot, index) => (
        <MomentRow
          key={index}
          {...{ tab, run }}
          moment={spot}
          pin={index + 1}
          text={`${placeText(spot.at)}: ${spot.text}`}
        />
      ))}
    </Card>
  );
}

function OddMatches({ tab, run }: RunProps) {
  const { oddMatches } = run.summary;
  if (oddMatches.length === 0) return null;
  return (
    <Card title="Odd matches">
      {oddMatches.map((odd, index) => (
        <MomentRow key={index} {...{ tab, run }} moment={odd} text={odd.text} />
      ))}
    </Card>
  );
}
