import {
  changeText,
  compare,
  countText,
  figureText,
  heatmapOf,
  heatmapsIn,
  intervalText,
  matchesText,
  percentText,
  placeText,
  teamNames,
  type Change,
  type Comparison,
  type Estimate,
  type FigureUnit,
  type Summary,
  type Tally,
  type Warning,
} from '@isorama/playtest';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { html, raw } from 'hono/html';
import { commandFor, type Plan, type Variant } from '../plan';
import type { Backdrop } from './backdrop';
import { lengthChart, percent, rateBar, rateTable } from './charts';
import { machineCard } from './machines';
import {
  backdropDefinition,
  heatmapCard,
  mapPicture,
  momentRow,
  spotRows,
  type CommandOf,
} from './maps';
import { progressCard } from './progress';
import { STYLE } from './style';

export interface Finding extends Variant {
  summary: Summary;
  unmet: string[];
  /** Says so, if it stopped before its last seed. */
  earlyStop?: string;
}

const CHANGE_LABELS: Record<Change['kind'], string> = {
  real: 'more than noise',
  noise: 'within noise',
  unknown: 'too few matches',
};

export interface ReportSource {
  plan: Plan;
  variants: readonly Finding[];
  backdrop: Backdrop;
  tallyOf(variant: number): Tally;
}

/** One page with no script that loads nothing. The `html` tag escapes all that is put into it. */
export async function reportOf(source: ReportSource): Promise<string> {
  const { plan, variants, backdrop } = source;
  const first = source.tallyOf(0);
  const sections = [];
  for (const index of variants.keys()) sections.push(await variantSection(source, index, first));

  const limit = figureText(plan.ticks / TICKS_PER_SECOND, 'seconds');
  const each = variants.length > 1 ? `, in each of ${variants.length} variants` : '';
  const size = `${plan.margin === undefined ? '' : 'Up to '}${matchesText(plan.seeds)}`;
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"
        />
        <title>${plan.level.name}: playtest report</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <header>
            <p class="muted">Isorama playtest report</p>
            <h1>${plan.level.name}</h1>
            <p class="muted">
              ${size} of at most ${limit}${each}. Ranges are 95% confidence intervals, and places
              are tiles. Open a spot or a match for the command that records it.
            </p>
          </header>
          ${backdropDefinition(backdrop)} ${variants.length > 1 ? overview(variants) : ''}
          ${sections}
        </main>
      </body>
    </html>`;
  // The templates' own indentation is most of their text.
  return `${page}`.replace(/\n\s+/g, '\n');
}

function overview(variants: readonly Finding[]) {
  const all = variants.flatMap(({ summary }) => summary.endings);
  const own = all.filter(({ name }) => name !== undefined);
  // Where a game's endings are the verdict, its teams' wins would mostly say the same again.
  const hasWins =
    own.length === 0 || variants.some(({ summary }) => /biased|even/.test(summary.verdict.kind));
  const rest = all.filter(({ ending }) => hasWins || ending < 0);
  const titles = [...new Set([...own, ...rest].map(({ title }) => title))];
  const metrics = new Map(
    variants.flatMap(({ summary }) => summary.metrics.map(({ name, title }) => [name, title])),
  );
  const rows = variants.map(({ label, summary, unmet }, index) => {
    const rates = titles.map((column) => {
      const ending = summary.endings.find((other) => other.title === column);
      return html`<td class="number">${percentText(ending?.rate.value ?? 0)}</td>
        <td class="rate">${ending && rateBar(ending)}</td>`;
    });
    const means = [...metrics.keys()].map((column) => {
      const metric = summary.metrics.find(({ name }) => name === column);
      return html`<td class="number">${figureText(metric?.mean.value ?? 0, 'count')}</td>`;
    });
    const faults = unmet.length + summary.failures > 0 && html`<div class="fault">Failed</div>`;
    return html`<tr>
      <th scope="row"><a href="#variant-${index}">${label}</a></th>
      ${rates} ${means}
      <td class="number">${figureText(summary.seconds.value, 'seconds')}</td>
      <td class="${summary.verdict.kind}">
        ${summary.warnings.map(({ headline }) => html`<div class="fault">${headline}</div>`)}
        ${summary.verdict.headline} ${faults}
      </td>
    </tr>`;
  });
  return html`<article class="overview">
    <table>
      <tr>
        <th>Variant</th>
        ${titles.map((title) => html`<th colspan="2">${title}</th>`)}
        ${[...metrics.values()].map((title) => html`<th class="number">${title}</th>`)}
        <th class="number">Length</th>
        <th>Verdict</th>
      </tr>
      ${rows}
    </table>
  </article>`;
}

async function variantSection(source: ReportSource, index: number, first: Tally) {
  const { plan, variants, backdrop } = source;
  const { label, params, level, config, summary, unmet, earlyStop } = variants[index];
  const { verdict, chokePoints } = summary;
  const tally = index === 0 ? first : source.tallyOf(index);
  const commandOf: CommandOf = (moment) => commandFor(plan, variants[index], moment);

  const heatmaps: unknown[] = [];
  // Beside a picture, a card of one line would leave a hole.
  const emptyMaps: unknown[] = [];
  for (const name of heatmapsIn(tally)) {
    if (name === 'unvisited' && summary.coverage === undefined) continue;
    const heatmap = heatmapOf(tally, level, name);
    const cards = heatmap.isEmpty ? emptyMaps : heatmaps;
    cards.push(await heatmapCard(name, heatmap, backdrop, commandOf));
  }
  const chokes =
    chokePoints.length > 0 &&
    html`<article class="choke-points">
      <h3>Choke points <span class="muted">Busy gaps with no short way around.</span></h3>
      ${await mapPicture('Choke points', { ...heatmapOf(tally, level, 'traffic'), spots: chokePoints }, backdrop)}
      ${spotRows(chokePoints, commandOf)}
    </article>`;
  const machines = [];
  const shared = { tally, level, config, backdrop, commandOf };
  for (const [at, machine] of summary.machines.entries())
    machines.push(await machineCard(machine, { ...shared, prefix: `part-${index}-${at}` }));
  const against = index > 0 && compare(first, tally, teamNames(level, plan.game));
  const settings = Object.entries(params).map(([path, value]) => `${path}=${value}`);

  return html`<section id="variant-${index}">
    <h2>${label || settings.join(' ') || 'Results'}</h2>
    ${summary.warnings.map((warning) => warningNotice(warning, commandOf))}
    <div class="verdict ${verdict.kind}">
      <strong>${verdict.headline}</strong> ${verdict.detail} ${earlyStop}
      ${chokePoints.length > 0 ? `Units funnel through ${chokePoints.map(({ at }) => placeText(at)).join(' and ')}.` : summary.coverage !== undefined && 'No choke point was found.'}
    </div>
    ${unmet.map((fault) => html`<p class="verdict fault">${fault}</p>`)}
    <div class="cards">
      <article>
        <h3>How matches ended</h3>
        ${rateTable(summary.endings)} ${figureTiles(summary)}
      </article>
      <article>
        <h3>Match length</h3>
        ${lengthChart(summary.lengths)}
      </article>
      ${progressCard(summary, commandOf)} ${metricsCard(summary)}
      ${against && comparisonCard(variants[0].label, against)} ${chokes} ${heatmaps}
      ${stationsCard(summary)} ${oddMatchesCard(summary, commandOf)} ${emptyMaps} ${machines}
    </div>
  </section>`;
}

function warningNotice(warning: Warning, commandOf: CommandOf) {
  return html`<div class="verdict fault">
    <strong>${warning.headline}</strong>
    ${momentRow(html`<span>${warning.detail}</span>`, warning, commandOf)}
  </div>`;
}

const tile = (title: string, value: string, note: string) =>
  html`<div>
    <dt>${title}</dt>
    <dd><strong>${value}</strong> ${note}</dd>
  </div>`;

const meanTile = (title: string, mean: Estimate, unit: FigureUnit) =>
  tile(title, figureText(mean.value, unit), intervalText(mean, unit));

function figureTiles({ seconds, deaths, stuckSeconds, coverage }: Summary) {
  const means = [
    ['Mean length', seconds, 'seconds'],
    ['Deaths', deaths, 'count'],
    ['Time stuck', stuckSeconds, 'seconds'],
  ] as const;
  return html`<dl>
    ${means.map(([title, mean, unit]) => meanTile(title, mean, unit))}
    ${coverage !== undefined && tile('Ground visited', percentText(coverage), 'in any match')}
  </dl>`;
}

function comparisonCard(label: string, { warning, headline, changes }: Comparison) {
  const rows = changes.map(
    ({ title, unit, before, after, difference, kind }) =>
      html`<tr>
        <th scope="row">${title}</th>
        <td class="number">${figureText(before, unit)} → ${figureText(after, unit)}</td>
        <td class="number">${changeText(difference, unit)}</td>
        <td class="${kind === 'real' ? 'biased' : 'muted'}">${CHANGE_LABELS[kind]}</td>
      </tr>`,
  );
  return html`<article class="whole-row">
    <h3>Against ${label}</h3>
    ${warning && html`<p class="fault">${warning}</p>`}
    <p class="muted">${headline}</p>
    <table>
      ${rows}
    </table>
  </article>`;
}

function metricsCard({ metrics }: Summary) {
  if (metrics.length === 0) return '';
  return html`<article class="whole-row">
    <h3>Recorded by the game <span class="muted">The mean of a match’s total.</span></h3>
    <dl class="metrics">${metrics.map(({ title, mean }) => meanTile(title, mean, 'count'))}</dl>
  </article>`;
}

function stationsCard({ stations }: Summary) {
  if (stations.length === 0) return '';
  const rows = stations.map(
    ({ name, at, usesPerMatch, busy }) =>
      html`<tr>
        <th scope="row">${name} <span class="muted">${placeText(at)}</span></th>
        <td class="rate">
          <span class="bar plain"><i style="width:${percent(busy)}"></i></span>
        </td>
        <td class="number">${percentText(busy)}</td>
        <td class="number muted">${countText(usesPerMatch, 'uses')}</td>
      </tr>`,
  );
  return html`<article>
    <h3>Stations <span class="muted">The share of time in use, and uses a match.</span></h3>
    <table>
      ${rows}
    </table>
  </article>`;
}

function oddMatchesCard({ oddMatches }: Summary, commandOf: CommandOf) {
  if (oddMatches.length === 0) return '';
  return html`<article>
    <h3>Odd matches</h3>
    ${oddMatches.map((odd) => momentRow(html`<span>${odd.text}</span>`, odd, commandOf))}
  </article>`;
}
