import type { Stage } from '@isorama/render-iso';
import { CircleDot, Flag, Gamepad2, History, RotateCcw, TriangleAlert, X } from 'lucide-react';
import { shortName } from '../minds/explain';
import { IconButton, Kbd, Message } from '../widgets';
import { keyHintsOf } from './controls';
import { GameHud, Items } from './game-hud';
import { InputOverlay } from './input-overlay';
import { isDriving } from './match-state';
import { Minimap } from './minimap';
import { nameOf, outcomeOf } from './names';
import { useMatch, type MatchProps } from './use-match';
import './hud.css';

const RELOAD_NOTICE_TICKS = 180;

/** Lies over a stage's element: a game's hud, the minimap, the pressed keys, and a line on what is going on. */
export function MatchHud({ match, stage }: MatchProps & { stage?: Stage }) {
  const overlays = useMatch(match, (state) => state.overlays);
  return (
    <div className="match-hud">
      <div className="hud-top">
        <GameHud match={match} />
        <Items match={match} />
        <div className="hud-notices" role="status">
          <Notice match={match} />
          <DrawingFault match={match} />
          <ViewFault match={match} />
        </div>
      </div>
      {overlays.minimap && <Minimap {...{ match, stage }} />}
      {overlays.keys && <InputOverlay match={match} />}
    </div>
  );
}

/** A fault in a game's hud or gizmos, which does not stop its match. */
function DrawingFault({ match }: MatchProps) {
  const error = useMatch(match, ({ view }) => view?.game?.error);
  return (
    error && (
      <div className="hud-card hud-notice hud-problem">
        <TriangleAlert size={15} aria-hidden />
        <span>
          <Message text={`The game could not be drawn: ${error}`} />
        </span>
      </div>
    )
  );
}

function ViewFault({ match }: MatchProps) {
  const fault = useMatch(match, (state) => state.viewFault);
  const dismiss = () => match.state.setState({ viewFault: undefined });
  return (
    fault && (
      <div className="hud-card hud-notice hud-problem">
        <TriangleAlert size={15} aria-hidden />
        <span>
          <Message text={fault} />
        </span>
        <IconButton icon={X} label="Dismiss" onClick={dismiss} />
      </div>
    )
  );
}

function Notice({ match }: MatchProps) {
  const view = useMatch(match, (state) => state.view);
  const problem = useMatch(match, (state) => state.problem);
  const hit = useMatch(match, (state) => state.hit);
  const isReloaded = useMatch(match, (state) => state.isReloaded);
  const teams = useMatch(match, (state) => state.teams);
  const error = view?.error;

  if (problem ?? error) {
    const dismiss = () => match.state.setState({ problem: undefined });
    return (
      <div className="hud-card hud-notice hud-problem">
        <TriangleAlert size={15} aria-hidden />
        <span>
          <Message text={problem ?? `The match stopped: ${error}`} />
        </span>
        {problem && <IconButton icon={X} label="Dismiss" onClick={dismiss} />}
      </div>
    );
  }
  if (!view) return null;
  const { frame, end } = view;
  if (hit) {
    const { transition, link } = hit;
    const deed = transition
      ? `went from ${shortName(transition.from)} to ${shortName(transition.to)}`
      : 'died';
    return (
      <div className="hud-card hud-notice">
        <CircleDot size={15} color="var(--danger)" aria-hidden />
        Breakpoint: {link ?? `${nameOf(hit.subject, view)} ${deed}`}
      </div>
    );
  }
  const outcome = outcomeOf(frame, teams);
  if (frame.over && !view.replay) {
    return (
      <div className="hud-card hud-notice">
        <Flag size={15} aria-hidden />
        {outcome}
      </div>
    );
  }
  if (view.replay) {
    const differences = view.replay.differences.join('; ');
    return (
      <div className="hud-card hud-notice">
        <History size={15} aria-hidden />
        {frame.tick < end ? 'A replay. ' : `${frame.over ? outcome : 'The replay ends here'}. `}
        {differences
          ? `Film only, since ${differences}.`
          : !frame.over && 'To play on or change it, branch.'}
      </div>
    );
  }
  if (frame.tick < end) {
    return (
      <div className="hud-card hud-notice">
        <History size={15} aria-hidden />
        In the recording. A change made now starts a new branch.
      </div>
    );
  }
  if (isDriving(view)) {
    return (
      <div className="hud-card hud-notice hud-keys">
        <Gamepad2 size={15} aria-hidden />
        {[...keyHintsOf(view), ['Esc', 'hand back']].map(([keys, does]) => (
          <span key={keys}>
            <Kbd>{keys}</Kbd> {does}
          </span>
        ))}
      </div>
    );
  }
  return (
    isReloaded &&
    frame.tick < RELOAD_NOTICE_TICKS && (
      <div className="hud-card hud-notice">
        <RotateCcw size={15} aria-hidden />
        The game’s code changed, so the match began again.
      </div>
    )
  );
}
