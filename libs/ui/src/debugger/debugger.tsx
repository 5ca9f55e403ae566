import type { Subject } from '@isorama/match';
import { ChevronFirst, ChevronLast, Pin, SkipBack, SkipForward } from 'lucide-react';
import { focusOf } from '../match/match-state';
import { nameOf } from '../match/names';
import { SubjectStepper } from '../match/unit-inspector';
import { useMatch, type MatchProps } from '../match/use-match';
import { IconButton, Spacer, Toolbar, ToolbarSeparator } from '../widgets';
import { BranchButton } from './branch-button';
import { MARK_COLORS } from './draw-timeline';
import type { Lane } from './lanes';
import { MindDetails } from './mind-details';
import { ReplayButtons } from './replay-buttons';
import { Timeline } from './timeline';
import { useLanes } from './use-lanes';
import './debugger.css';

/** The kinds of mark that a lane has, or with none yet, those that it may get. */
function legendOf({ marks = [] }: Lane, hasGame: boolean) {
  const usual = hasGame ? ['signal', 'record', 'death'] : ['cast', 'order', 'death'];
  const kinds = new Set<string>(marks.length > 0 ? marks.map(({ kind }) => kind) : usual);
  return Object.entries(MARK_COLORS).flatMap(([kind, color]) =>
    kinds.has(kind) ? { name: `${kind}s`, color } : [],
  );
}

export interface DebuggerProps extends MatchProps {
  /** Shows an "Open replay" button. */
  onOpenReplay?(file: File): void;
}

/** Shows why a bot did what it did, at any moment of the match. */
export function Debugger({ match, onOpenReplay }: DebuggerProps) {
  const view = useMatch(match, (state) => state.view);
  const seeking = useMatch(match, (state) => state.seeking);
  const focus = useMatch(match, focusOf);
  const { lanes, chart, history } = useLanes(match);
  const tick = seeking ?? view?.frame.tick ?? 0;
  const end = view?.end ?? 0;

  function headingOf(lane: Lane) {
    const { subject, plots } = lane;
    if (subject !== undefined)
      return <LaneHeading {...{ match, subject }} name={nameOf(subject, view)} />;
    return <Legend entries={plots?.toReversed() ?? legendOf(lane, view?.game !== undefined)} />;
  }

  const moments = history?.transitions.length ? history.transitions : (history?.marks ?? []);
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
        <BranchButton match={match} isInPast={tick < end} />
        <ToolbarSeparator />
        <SubjectStepper match={match} />
        <strong>{focus !== undefined && nameOf(focus, view)}</strong>
        <Spacer />
        <ReplayButtons match={match} onOpen={onOpenReplay} />
      </Toolbar>
      <div className="debugger-timeline">
        <Timeline {...{ lanes, headingOf, tick, end }} onSeek={(to) => match.seek(to)} />
      </div>
      <MindDetails {...{ match, chart, history }} subject={focus} />
    </div>
  );
}

function Legend({ entries }: { entries: { name: string; color: string }[] }) {
  return (
    <div className="timeline-legend">
      {entries.map(({ name, color }) => (
        <span key={name} style={{ color }}>
          {name}
        </span>
      ))}
    </div>
  );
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
