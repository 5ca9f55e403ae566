import { figureText, intervalText, matchesText } from '@isorama/playtest';
import type { EndingRate, Summary } from '@isorama/playtest';
import { teamColor } from '@isorama/render-iso/headless';
import { html } from 'hono/html';

export const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

/** A bar for a rate, with a whisker for its interval and a notch at one half. */
export function rateBar({ ending, name, rate }: EndingRate) {
  const color = name === undefined ? teamColor(ending) : 'var(--own)';
  return html`<span class="bar" role="img" aria-label="${intervalText(rate, 'share')}">
    <i style="width:${percent(rate.value)};background:${color}"></i>
    <b style="left:${percent(rate.low)};width:${percent(rate.high - rate.low)}"></b>
  </span>`;
}

export function rateTable(endings: readonly EndingRate[]) {
  const rows = endings.map(
    (each) =>
      html`<tr>
        <th scope="row">
          ${each.title} ${each.ending >= 0 && html`<span class="muted">team ${each.ending}</span>`}
        </th>
        <td class="wide">${rateBar(each)}</td>
        <td class="number"><strong>${figureText(each.rate.value, 'share')}</strong></td>
        <td class="number muted">${intervalText(each.rate, 'share')}</td>
      </tr>`,
  );
  return html`<table>
    ${rows}
  </table>`;
}

export function lengthChart({
  leastSeconds,
  medianSeconds,
  mostSeconds,
  bars,
}: Summary['lengths']) {
  const tallest = Math.max(1, ...bars);
  const secondsAt = (bar: number) =>
    figureText(leastSeconds + ((mostSeconds - leastSeconds) * bar) / bars.length, 'seconds');
  const columns = bars.map(
    (count, bar) =>
      html`<i
        style="height:${percent(count / tallest)}"
        title="${secondsAt(bar)} to ${secondsAt(bar + 1)}: ${matchesText(count)}"
      ></i>`,
  );
  return html`<div class="histogram" role="img" aria-label="Matches by length">${columns}</div>
    <div class="axis">
      <span>${secondsAt(0)}</span><span>median ${figureText(medianSeconds, 'seconds')}</span>
      <span>${secondsAt(bars.length)}</span>
    </div>`;
}
