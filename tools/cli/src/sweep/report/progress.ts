import {
  intervalText,
  matchesText,
  percentText,
  placeText,
  timeText,
  type Summary,
} from '@isorama/playtest';
import { html } from 'hono/html';
import { percent } from './charts';
import { momentRow, type CommandOf } from './maps';

/** How far through a level with logic the bots got, and why they gave up. */
export function progressCard({ progress }: Summary, commandOf: CommandOf) {
  if (!progress) return '';
  const { finishRate, milestones, givingUp } = progress;
  const rows = milestones.map((milestone) => {
    const { title, at, rate } = milestone;
    const { median, spread } = timeText(milestone);
    return html`<tr>
      <th scope="row">${title} <span class="muted">${placeText(at)}</span></th>
      <td class="rate">
        <span class="bar plain"><i style="width:${percent(rate.value)}"></i></span>
      </td>
      <td class="number">${percentText(rate.value)}</td>
      <td class="number">${median}</td>
      <td class="number muted">${spread}</td>
    </tr>`;
  });
  const reasons = givingUp.map((spot) => {
    const where = html`<strong>Gave up in ${matchesText(spot.matches)}</strong>, first at
      ${placeText(spot.at)}.`;
    return momentRow(html`<span>${where} ${spot.text}</span>`, spot, commandOf);
  });
  return html`<article class="whole-row progress">
    <h3>
      Progress
      <span class="muted">How far the bots got, and when.</span>
    </h3>
    ${finishRate && html`<p><strong>${percentText(finishRate.value)} finish</strong> <span class="muted">${intervalText(finishRate, 'share')}</span></p>`}
    <table>
      <tr class="headings">
        <th>Step</th>
        <th colspan="2">Matches that got there</th>
        <th class="number">Median time</th>
        <th class="number">Middle half of the times</th>
      </tr>
      ${rows}
    </table>
    ${reasons}
  </article>`;
}
