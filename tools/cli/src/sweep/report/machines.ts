import {
  coverageText,
  figureText,
  heatmapOf,
  percentText,
  stateHeatmapName,
  type MachineCoverage,
  type Tally,
} from '@isorama/playtest';
import type { Level, SimConfig } from '@isorama/packs';
import { html } from 'hono/html';
import type { Backdrop } from './backdrop';
import { percent } from './charts';
import { mapPicture, momentRow, type CommandOf } from './maps';
import { statechart } from './statechart';

export interface MachineSource {
  tally: Tally;
  level: Level;
  config: SimConfig;
  backdrop: Backdrop;
  /** Starts the ids of the card's elements, which are unique in the page. */
  prefix: string;
  commandOf: CommandOf;
}

const unseenRow = (name: string, words: string) =>
  html`<p class="unseen"><span>${name}</span> <span class="fault">${words}</span></p>`;

/** A machine's chart, and lists of its parts. A state opens to show where on the level it happens. */
export async function machineCard(machine: MachineCoverage, source: MachineSource) {
  const { tally, level, config, backdrop, prefix, commandOf } = source;
  const seen = [...machine.states, ...machine.transitions].filter(({ moment }) => moment);
  const anchors = new Map(seen.map(({ id }, index) => [id, `${prefix}-${index}`]));
  // A browser opens a closed row when a link leads to something inside it.
  const inside = (id: string, more?: unknown) => html`<div id="${anchors.get(id)}">${more}</div>`;
  const states = [];
  for (const { id, path, share, moment } of machine.states) {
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
    states.push(momentRow(heading, moment, commandOf, inside(id, picture)));
  }
  const transitions = machine.transitions.map(({ id, text, count, flaps, moment }) => {
    if (!moment) return unseenRow(text, 'never taken');
    const heading = html`<span class="part">${text}</span>
      ${flaps > 0 && html`<span class="fault">flaps</span>`}
      <span class="share">${figureText(count, 'count')}</span>`;
    return momentRow(heading, moment, commandOf, inside(id));
  });
  return html`<article class="whole-row machine">
    <h3>The ${machine.id} machine <span class="muted">${coverageText(machine)}</span></h3>
    ${await statechart(machine, config, anchors)}
    <p class="muted">
      Click a state or a transition for the command that records such a moment, and for where on the
      level a state happens.
    </p>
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
