import {
  coverageText,
  figureText,
  heatmapOf,
  percentText,
  stateHeatmapName,
  type MachineCoverage,
  type Tally,
} from '@isorama/playtest';
import type { Level } from '@isorama/packs';
import { html } from 'hono/html';
import type { Backdrop } from './backdrop';
import { percent } from './charts';
import { mapPicture, momentRow, type CommandOf } from './maps';

export interface MachineSource {
  tally: Tally;
  level: Level;
  backdrop: Backdrop;
  commandOf: CommandOf;
}

const unseenRow = (name: string, words: string) =>
  html`<p class="unseen"><span>${name}</span> <span class="fault">${words}</span></p>`;

/** A machine's states and transitions. A state opens to show where on the level it happens. */
export async function machineCard(machine: MachineCoverage, source: MachineSource) {
  const { tally, level, backdrop, commandOf } = source;
  const states = [];
  for (const { path, share, moment } of machine.states) {
    if (!moment) {
      states.push(unseenRow(path, 'never entered'));
      continue;
    }
    const heatmap = heatmapOf(tally, level, stateHeatmapName(machine.id, path));
    const picture =
      !heatmap.isEmpty && (await mapPicture(path, { ...heatmap, spots: [] }, backdrop));
    const heading = html`<span class="part">${path}</span>
      <span class="bar plain"><i style="width:${percent(share)}"></i></span>
      <span class="share">${percentText(share)}</span>`;
    states.push(momentRow(heading, moment, commandOf, picture));
  }
  const transitions = machine.transitions.map(({ text, count, flaps, moment }) => {
    if (!moment) return unseenRow(text, 'never taken');
    const heading = html`<span class="part">${text}</span>
      ${flaps > 0 && html`<span class="fault">flaps</span>`}
      <span class="share">${figureText(count, 'count')}</span>`;
    return momentRow(heading, moment, commandOf);
  });
  return html`<article class="whole-row machine">
    <h3>The ${machine.id} machine <span class="muted">${coverageText(machine)}</span></h3>
    <div>
      <section>
        <h4>Share of time in each state</h4>
        ${states}
      </section>
      <section>
        <h4>Times each transition was taken</h4>
        ${transitions}
      </section>
    </div>
  </article>`;
}
