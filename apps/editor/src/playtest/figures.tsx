import {
  changeText,
  countText,
  earlyStopText,
  figureText,
  heatmapNameOf,
  intervalText,
  matchesText,
  percentText,
  placeText,
  someMatchesText,
  type Change,
  type Summary,
} from '@isorama/playtest';
import { teamColor } from '@isorama/render-iso';
import type { ReactNode } from 'react';
import { useEditor } from '../workspace/use-editor';
import type { MapChoice, Run } from './playtest';

const CHANGE_LABELS: Record<Change['kind'], string> = {
  real: 'real',
  noise: 'noise',
  unknown: 'too few',
};

const percent = (share: number) => `${100 * share}%`;

interface CardProps {
  title: string;
  /** It takes two columns, where there are two. */
  isWide?: boolean;
  children: ReactNode;
}

export function Card({ title, isWide, children }: CardProps) {
  return (
    <section className="playtest-card" data-wide={isWide} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Endings({ run, isRunning }: { run: Run; isRunning: boolean }) {
  const { verdict, endings, matches } = run.summary;
  const done = run.tally.endings.length;
  return (
    <Card title={run.summary.endingCounts.size > 0 ? 'Endings' : 'Balance'}>
      <p>
        <strong className={`playtest-${verdict.kind}`}>{verdict.headline}.</strong>{' '}
        <span className="muted">{verdict.detail}</span>
      </p>
      <table>
        <tbody>
          {endings.map(({ ending, name, title, rate }) => (
            <tr key={`${ending} ${name}`}>
              <th scope="row" title={ending >= 0 ? `Team ${ending}` : undefined}>
                {title}
                <span className="playtest-bar" aria-hidden>
                  <i
                    style={{
                      width: percent(rate.value),
                      background: name === undefined ? teamColor(ending) : undefined,
                    }}
                  />
                  <b style={{ left: percent(rate.low), width: percent(rate.high - rate.low) }} />
                </span>
              </th>
              <td>{percentText(rate.value)}</td>
              <td className="muted">{intervalText(rate, 'share')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        {matchesText(matches)}, with 95% intervals.{' '}
        {done < run.seeds &&
          !isRunning &&
          (run.stoppedEarly
            ? earlyStopText(done, run.seeds)
            : `It was stopped after ${someMatchesText(done, run.seeds)}.`)}
      </p>
    </Card>
  );
}

interface MetricsProps {
  summary: Summary;
  map: MapChoice;
  onShow(map: MapChoice): void;
}

/** What the game recorded. A row shows its heatmap. */
export function Metrics({ summary: { metrics }, map, onShow }: MetricsProps) {
  if (metrics.length === 0) return null;
  return (
    <Card title="Recorded in a match">
      {metrics.map(({ name, title, mean }) => (
        <button
          key={name}
          className="playtest-row"
          title={`${title}. Click for its heatmap.`}
          aria-pressed={map === heatmapNameOf(name)}
          onClick={() => onShow(heatmapNameOf(name))}
        >
          <span className="playtest-row-text">{title}</span>
          <span>{figureText(mean.value, 'count')}</span>
          <span className="playtest-interval muted">{intervalText(mean, 'count')}</span>
        </button>
      ))}
    </Card>
  );
}

export function Lengths({ summary: { lengths, seconds } }: { summary: Summary }) {
  const tallest = Math.max(1, ...lengths.bars);
  return (
    <Card title="Match length">
      <div className="playtest-histogram" role="img" aria-label="Matches by length">
        {lengths.bars.map((count, bar) => (
          <i key={bar} style={{ height: percent(count / tallest) }} title={matchesText(count)} />
        ))}
      </div>
      <p className="playtest-axis muted">
        <span>{figureText(lengths.leastSeconds, 'seconds')}</span>
        <span>
          mean {figureText(seconds.value, 'seconds')} ({intervalText(seconds, 'seconds')})
        </span>
        <span>{figureText(lengths.mostSeconds, 'seconds')}</span>
      </p>
    </Card>
  );
}

export function Changes({ run: { baseline, comparison } }: { run: Run }) {
  if (!baseline || !comparison) return null;
  const { warning, headline, changes } = comparison;
  return (
    <Card title="Since the last run">
      {warning && <p className="playtest-fault">{warning}</p>}
      <p>{headline}</p>
      <table>
        <tbody>
          {changes.map(({ title, unit, before, after, difference, kind }, index) => (
            <tr key={index} className={kind === 'real' ? 'playtest-biased' : 'muted'}>
              <th scope="row">{title}</th>
              <td title={changeText(difference, unit)}>
                {figureText(before, unit)} → {figureText(after, unit)}
              </td>
              <td>{CHANGE_LABELS[kind]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        Against the run of {matchesText(baseline.outcomes.endings.length)} at{' '}
        {baseline.endedAt.toLocaleTimeString()}.
      </p>
    </Card>
  );
}

export function Stations({ summary: { stations } }: { summary: Summary }) {
  const editor = useEditor();
  return (
    <Card title="Stations">
      {stations.map(({ key, name, at, busy, usesPerMatch }) => (
        <button key={key} className="playtest-row" onClick={() => editor.reveal.emit({ at })}>
          <span className="playtest-row-text">
            {name} <span className="muted">{placeText(at)}</span>
          </span>
          <span className="muted">{countText(usesPerMatch, 'uses')} a match</span>
          <span>{percentText(busy)} busy</span>
        </button>
      ))}
    </Card>
  );
}
