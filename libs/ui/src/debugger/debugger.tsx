import type { Subject } from '@isorama/match';
import { ChevronFirst, ChevronLast, GitBranch, Pin, SkipBack, SkipForward } from 'lucide-react';
import { useMemo } from 'react';
import { focusOf, inspectionOf } from '../match/match-state';
import { nameOf } from '../match/names';
import { SubjectStepper } from '../match/unit-inspector';
import { useMatch, type MatchProps } from '../match/use-match';
import { Button, IconButton, Spacer, Toolbar, ToolbarSeparator, Tooltip } from '../widgets';
import { MARK_COLORS } from './draw-timeline';
import { plotsOf, staysOf } from './lanes';
import { MindDetails } from './mind-details';
import { ReplayButtons } from './replay-buttons';
import { Timeline, type TimelineProps } from './timeline';
import { useRecording } from './use-recording';
import './debugger.css';

export interface DebuggerProps extends MatchProps {
  /** Shows an "Open replay" button. */
  onOpenReplay?(file: File): void;
}

/** Shows why a bot did what it did, at any moment of the match. */
export function Debugger({ match, onOpenReplay }: DebuggerProps) {
  const view = useMatch(match, (state) => state.view);
  const seeking = useMatch(match, (state) => state.seeking);
  const pinned = useMatch(match, (state) => state.pinned);
  const focus = useMatch(match, focusOf);
  const inspection = useMatch(match, inspectionOf);
  const subjects = [...new Set(focus === undefined ? pinned : [...pinned, focus])];
  const { marks, histories } = useRecording(match, subjects);

  const mindOf = (subject: Subject | undefined) => {
    const recorded = subject === undefined ? undefined : histories.get(subject)?.transitions[0];
    const id = (subject === focus && inspection?.mind?.id) || recorded?.mind;
    return id ? match.minds[id] : undefined;
  };
  const mind = mindOf(focus);
  const history = focus === undefined ? undefined : histories.get(focus);
  const tick = seeking ?? view?.frame.tick ?? 0;
  const end = view?.end ?? 0;

  const rows: TimelineProps['rows'] = [{ key: 'marks', heading: <MarkLegend />, lane: { marks } }];
  for (const subject of subjects) {
    const own = histories.get(subject);
    rows.push({
      key: `states ${subject}`,
      heading: <LaneHeading {...{ match, subject }} name={nameOf(subject, view)} />,
      lane: own ? { stays: staysOf(own, mindOf(subject)), marks: own.marks, until: own.gone } : {},
    });
  }
  if (focus !== undefined && focus >= 0) {
    const plots = history ? plotsOf(history, inspection) : [];
    const heading = plots.toReversed().map(({ name, color }) => (
      <span key={name} style={{ color }}>
        {name}
      </span>
    ));
    rows.push({ key: 'plots', heading, lane: { plots, until: history?.gone } });
  }

  const moments = useMemo(
    () => (history?.transitions.length ? history.transitions : (history?.marks ?? [])),
    [history],
  );
  const earlier = moments.findLast((moment) => moment.tick < tick)?.tick;
  const later = moments.find((moment) => moment.tick > tick)?.tick;
  const jump = (to: number | undefined) => ({
    disabled: to === undefined || to === tick,
    onClick: () => match.seek(to ?? tick),
  });

  return (
    <div className="debugger" role="group" aria-label="Debugger">
      <Toolbar label="Time travel">
        <IconButton icon={ChevronFirst} label="Go to the start" {...jump(0)} />
        <IconButton icon={SkipBack} label="Previous transition" {...jump(earlier)} />
        <IconButton icon={SkipForward} label="Next transition" {...jump(later)} />
        <IconButton icon={ChevronLast} label="Go to the end" {...jump(end)} />
        <Tooltip text="Drops the recording after this tick, so that the bots play on afresh.">
          <Button
            variant="ghost"
            icon={GitBranch}
            disabled={tick >= end}
            onClick={() => match.branch()}
          >
            Branch here
          </Button>
        </Tooltip>
        <ToolbarSeparator />
        <SubjectStepper match={match} />
        <strong>{focus !== undefined && nameOf(focus, view)}</strong>
        <Spacer />
        <ReplayButtons match={match} onOpen={onOpenReplay} />
      </Toolbar>
      <div className="debugger-timeline">
        <Timeline {...{ rows, tick, end }} onSeek={(to) => match.seek(to)} />
      </div>
      <MindDetails {...{ match, mind, history }} subject={focus} />
    </div>
  );
}

function MarkLegend() {
  return Object.entries(MARK_COLORS).map(([kind, color]) => (
    <span key={kind} style={{ color }}>
      {kind}s
    </span>
  ));
}

function LaneHeading({ match, subject, name }: MatchProps & { subject: Subject; name: string }) {
  const pinned = useMatch(match, (state) => state.pinned.includes(subject));
  return (
    <>
      <button type="button" className="link" onClick={() => match.select(subject)}>
        {name}
      </button>
      <Spacer />
      <IconButton
        icon={Pin}
        label={`Keep the lane of ${name}`}
        pressed={pinned}
        onClick={() => match.togglePinned(subject)}
      />
    </>
  );
}
