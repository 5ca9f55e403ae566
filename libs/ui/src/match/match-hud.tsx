import type { Stage } from '@isorama/render-iso';
import type { Role } from '@isorama/packs';
import { CircleDot, Flag, Gamepad2, History, TriangleAlert, X } from 'lucide-react';
import { shortName } from '../minds/explain';
import { IconButton, Kbd } from '../widgets';
import { InputOverlay } from './input-overlay';
import { isDriving } from './match-state';
import { Minimap } from './minimap';
import { clockOf, nameOf } from './names';
import { useMatch, type MatchProps } from './use-match';
import './hud.css';

/** Lies over a stage's element: the minimap, the pressed keys, and a line on what is going on. */
export function MatchHud({ match, stage }: MatchProps & { stage?: Stage }) {
  const overlays = useMatch(match, (state) => state.overlays);
  return (
    <div className="match-hud">
      <div className="hud-notices" role="status">
        <Notice match={match} />
      </div>
      {overlays.minimap && <Minimap {...{ match, stage }} />}
      {overlays.keys && <InputOverlay match={match} />}
    </div>
  );
}

function ActionKeys({ role }: { role: Role | undefined }) {
  if (role === 'scout')
    return (
      <>
        <Kbd>Mouse</Kbd> fire <Kbd>R</Kbd> reload
      </>
    );
  return (
    <>
      <Kbd>QERT</Kbd> and mouse: skills{' '}
      {role === 'survivor' && (
        <>
          <Kbd>1–5</Kbd> flasks
        </>
      )}
    </>
  );
}

function Notice({ match }: MatchProps) {
  const view = useMatch(match, (state) => state.view);
  const problem = useMatch(match, (state) => state.problem);
  const hit = useMatch(match, (state) => state.hit);
  const error = view?.error;

  if (problem ?? error) {
    const dismiss = () => match.state.setState({ problem: undefined });
    return (
      <div className="hud-card hud-notice hud-problem">
        <TriangleAlert size={15} aria-hidden />
        {problem ?? `The match stopped: ${error}`}
        {problem && <IconButton icon={X} label="Dismiss" onClick={dismiss} />}
      </div>
    );
  }
  if (!view) return null;
  const { frame, end } = view;
  if (hit) {
    const { transition } = hit;
    return (
      <div className="hud-card hud-notice">
        <CircleDot size={15} color="var(--danger)" aria-hidden />
        Breakpoint: {nameOf(hit.subject, view)}{' '}
        {transition
          ? `went from ${shortName(transition.from)} to ${shortName(transition.to)}`
          : 'died'}
      </div>
    );
  }
  const outcome = `${frame.winner === null ? 'A draw' : `Team ${frame.winner} won`} at ${clockOf(frame.tick)}`;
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
  return (
    isDriving(view) && (
      <div className="hud-card hud-notice">
        <Gamepad2 size={15} aria-hidden />
        <Kbd>WASD</Kbd> move <ActionKeys role={view.player?.unit?.role} /> <Kbd>Esc</Kbd> hand back
      </div>
    )
  );
}
