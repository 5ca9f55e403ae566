import { intervalText, matchesText, percentText, placeText, timeText } from '@isorama/playtest';
import type { SceneTab } from '../model';
import { useEditor } from '../workspace/use-editor';
import { Card } from './figures';
import { openMoment } from './moments';
import type { Run } from './playtest';

/** A level may have thousands of doors. The report of `isorama sweep` has them all. */
const MOST_SHOWN = 100;

/** How far through a level with logic the bots got, and why they gave up. */
export function ProgressCard({ tab, run }: { tab: SceneTab; run: Run }) {
  const editor = useEditor();
  if (!run.summary.progress) return null;
  const { finishRate, milestones, givingUp } = run.summary.progress;
  return (
    <Card title="Progress" isWide>
      {finishRate && (
        <p>
          <strong>{percentText(finishRate.value)} finish.</strong>{' '}
          <span className="muted">{intervalText(finishRate, 'share')}</span>
        </p>
      )}
      {givingUp.map((spot) => (
        <p key={spot.text}>
          <strong className="playtest-biased">Gave up in {matchesText(spot.matches)}.</strong>{' '}
          {spot.text}{' '}
          <button
            className="playtest-link"
            onClick={() => void editor.attempt(() => openMoment(editor, tab, run, spot))}
          >
            Watch seed {spot.seed} at {placeText(spot.at)}
          </button>
        </p>
      ))}
      {milestones.slice(0, MOST_SHOWN).map((milestone) => {
        const { key, title, at, rate } = milestone;
        const { median, spread } = timeText(milestone);
        return (
          <button
            key={key}
            className="playtest-row"
            title={title}
            onClick={() => editor.reveal.emit({ at })}
          >
            <span className="playtest-row-text">{title}</span>
            <span>{percentText(rate.value)}</span>
            <span className="playtest-time">{median}</span>
            <span className="playtest-interval muted">{spread}</span>
          </button>
        );
      })}
      {milestones.length > 0 && (
        <p className="muted">
          {milestones.length > MOST_SHOWN && `The first ${MOST_SHOWN} of ${milestones.length}. `}
          The share that got there, the median time, and the middle half of the times.
        </p>
      )}
    </Card>
  );
}
