import {
  changeText,
  countText,
  figureText,
  intervalText,
  matchesText,
  percentText,
  placeText,
  type Comparison,
  type Summary,
} from '@isorama/match/playtest';
import { teamColor } from '@isorama/render-iso';
import type { ReactNode } from 'react';
import { useEditor } from '../workspace/use-editor';

const percent = (share: number) => `${100 * share}%`;

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="playtest-card" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Endings({ summary }: { summary: Summary }) {
  const { verdict, endings, matches, failures } = summary;
  return (
    <Card title="Balance">
      <p>
        <strong className={`playtest-${verdict.kind}`}>{verdict.headline}.</strong>{' '}
        <span className="muted">{verdict.detail}</span>
      </p>
      <table>
        <tbody>
          {endings.map(({ ending, title, rate }) => (
            <tr key={ending}>
              <th scope="row">{title}</th>
              <td className="playtest-wide">
                <span className="playtest-bar" aria-hidden>
                  <i style={{ width: percent(rate.value), background: teamColor(ending) }} />
                  <b style={{ left: percent(rate.low), width: percent(rate.high - rate.low) }} />
                </span>
              </td>
              <td>{percentText(rate.value)}</td>
              <td className="muted">{intervalText(rate, 'share')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        {matchesText(matches)}, with 95% intervals.{' '}
        {failures > 0 && <span className="playtest-fault">{failures} more threw.</span>}
      </p>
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

export function Changes({ comparison: { headline, changes } }: { comparison: Comparison }) {
  return (
    <Card title="Since the last run">
      <p>{headline}</p>
      <table>
        <tbody>
          {changes.map(({ title, unit, before, after, difference, isReal }) => (
            <tr key={title} className={isReal ? 'playtest-biased' : 'muted'}>
              <th scope="row" className="playtest-wide">
                {title}
              </th>
              <td title={changeText(difference, unit)}>
                {figureText(before, unit)} → {figureText(after, unit)}
              </td>
              <td>{isReal ? 'real' : 'noise'}</td>
            </tr>
          ))}
        </tbody>
      </table>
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
