import { delaysIn } from '@isorama/match';
import type { SimConfig } from '@isorama/packs';
import type { MachineCoverage } from '@isorama/playtest';
import {
  ANY_STATE,
  arrowhead,
  chartWithFigures,
  CORNER_RADIUS,
  LABEL_INSET,
  layOut,
  linePath,
  ROW_HEIGHT,
  TEXT_INSET,
  TITLE_HEIGHT,
  warningPath,
  type LayoutOptions,
  type PlacedEdge,
  type PlacedNode,
  type Row,
} from '@isorama/playtest/chart';
import type { ChartState } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';
import { html } from 'hono/html';
import { layoutEngine } from './layout-engine';

// These match style.ts.
const FONT_PX = { title: 13, row: 11 };
const CARD_WIDTH_PX = 1156;

interface Marks {
  lit: readonly string[];
  warnings: ReadonlyMap<string, string>;
  /** By the id of a state or a transition, the id of the element that tells more of it. */
  anchors: ReadonlyMap<string, string>;
}

/**
 * There is no browser here to measure text, so the chart has a fixed-width font. A letter of those
 * is about 0.6 of its size, and one from East Asia or an emoji takes the room of two.
 */
function widthOf(text: string, style: keyof typeof FONT_PX): number {
  const columns = text.replace(/[^ -\u10ff\u1e00-\u22ff]/gu, '..').length;
  return Math.ceil(columns * 0.605 * FONT_PX[style]);
}

/** Across if that fits the page, and else whichever way is narrower. */
async function narrowLayout(root: ChartState, delayTicks: LayoutOptions['delayTicks']) {
  const options = { elk: layoutEngine(), delayTicks, widthOf };
  const across = await layOut(root, { ...options, direction: 'RIGHT' });
  if (across.width <= CARD_WIDTH_PX) return across;
  const down = await layOut(root, { ...options, direction: 'DOWN' });
  return down.width < across.width ? down : across;
}

/** A machine's chart with its figures, at its natural size. Each part that was seen is a link. */
export async function statechart(
  machine: MachineCoverage,
  config: SimConfig,
  anchors: Marks['anchors'],
) {
  const { root, lit, warnings } = chartWithFigures(machine);
  const marks = { lit, warnings, anchors };
  try {
    const { width, height, nodes, edges } = await narrowLayout(
      root,
      delaysIn(config, machine.chart),
    );
    const name = `Statechart of ${machine.id}`;
    return html`<figure class="statechart" tabindex="0">
      <svg role="group" aria-label="${name}" width="${width}" height="${height}">
        ${nodes.map((node) => nodeOf(node, marks))} ${edges.map((edge) => edgeOf(edge, marks))}
      </svg>
    </figure>`;
  } catch (error) {
    // The lists have the same figures, so the rest of the report is still worth writing.
    return html`<p class="fault">This machine could not be drawn: ${messageOf(error)}</p>`;
  }
}

/** The classes of a part. One row can stand for the same transition of several states. */
function classesOf(ids: string[], { lit, warnings }: Marks): string {
  if (ids.some((id) => lit.includes(id))) return 'chart-flaps';
  return ids.length > 0 && ids.every((id) => warnings.has(id)) ? 'chart-unseen' : '';
}

function linked(ids: string[], { anchors }: Marks, part: unknown) {
  const anchor = ids.map((id) => anchors.get(id)).find(Boolean);
  return anchor ? html`<a href="#${anchor}">${part}</a>` : part;
}

function rowText({ spans, transitions }: Row, x: number, y: number, marks: Marks) {
  const words = spans.map(
    ({ kind, text }, index) =>
      html`<tspan class="chart-${kind}">${index > 0 && ' '}${text}</tspan>`,
  );
  const classes = `chart-row ${classesOf(transitions, marks)}`;
  return html`<text class="${classes}" x="${x}" y="${y + 11.5}">${words}</text>`;
}

function nodeOf(node: PlacedNode, marks: Marks) {
  const { x, y, width, height, state, rows } = node;
  if (node.kind === 'start')
    return html`<circle class="chart-start" cx="${x + 5}" cy="${y + 5}" r="5" />`;
  if (node.kind === 'any') {
    return html`<g class="chart-any" transform="translate(${x} ${y})">
      <rect width="${width}" height="${height}" rx="${height / 2}" />
      <text class="chart-row" x="${TEXT_INSET}" y="15">${ANY_STATE}</text>
    </g>`;
  }
  const classes = `chart-state chart-${state.type} ${classesOf([state.id], marks)}`;
  const texts = rows.map((row, index) =>
    linked(
      row.transitions,
      marks,
      rowText(row, TEXT_INSET, TITLE_HEIGHT + index * ROW_HEIGHT, marks),
    ),
  );
  const title = html`<text class="chart-title" x="${TEXT_INSET}" y="17.5">${state.name}</text>`;
  return html`<g class="${classes}" transform="translate(${x} ${y})">
    <rect width="${width}" height="${height}" rx="${CORNER_RADIUS}" />
    ${linked([state.id], marks, title)} ${texts}
    ${marks.warnings.has(state.id) && html`<path class="chart-warning" d="${warningPath(node)}" />`}
  </g>`;
}

function edgeOf(edge: PlacedEdge, marks: Marks) {
  const { label } = edge;
  const { d, transform } = arrowhead(edge);
  const ids = label?.rows.flatMap(({ transitions }) => transitions) ?? [];
  const texts = label?.rows.map((row, index) =>
    linked(row.transitions, marks, rowText(row, LABEL_INSET, 2 + index * ROW_HEIGHT, marks)),
  );
  const box =
    label &&
    html`<g transform="translate(${label.x} ${label.y})">
      <rect class="chart-label" width="${label.width}" height="${label.height}" rx="5" />
      ${texts}
    </g>`;
  return html`<g class="chart-edge ${classesOf(ids, marks)}">
    <path class="chart-line" d="${linePath(edge)}" />
    <path class="chart-arrow" d="${d}" transform="${transform}" />
    ${box}
  </g>`;
}
