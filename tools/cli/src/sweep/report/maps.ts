import { HEAT_GRADIENT, heatmapTexts, placeText } from '@isorama/playtest';
import type { Heatmap, HeatmapName, Moment, Spot } from '@isorama/playtest';
import { boundsOf, cornersOf, type Point } from '@isorama/scene';
import { html } from 'hono/html';
import { Readable } from 'node:stream';
import { encodePng } from '../../render/png';
import type { Backdrop } from './backdrop';

/** A pin's radius, as a share of the picture's width. */
const PIN_SIZE = 0.019;

export type CommandOf = (moment: Moment) => string;

/** The level's pictures, held once however many heatmaps use them. */
export function backdropDefinition({ bounds, floors }: Backdrop) {
  if (!bounds) return '';
  const { x, y, width, height } = bounds;
  const images = floors.map(
    ({ number, url }) =>
      html`<image
        id="floor${number}"
        href="${url}"
        x="${x}"
        y="${y}"
        width="${width}"
        height="${height}"
      />`,
  );
  return html`<svg class="definitions" aria-hidden="true">
    <defs>${images}</defs>
  </svg>`;
}

/** A line that opens to show the command which plays its match up to its moment. */
export function momentRow(heading: unknown, moment: Moment, commandOf: CommandOf, more?: unknown) {
  return html`<details class="moment">
    <summary>
      ${heading} <span class="muted">seed ${moment.seed}, tick ${moment.tick}</span>
    </summary>
    <code>${commandOf(moment)} --record moment.json</code>
    ${more}
  </details>`;
}

export function spotRows(spots: readonly Spot[], commandOf: CommandOf) {
  return spots.map((spot, index) => {
    const heading = html`<span class="pin">${index + 1}</span>
      <span><strong>${placeText(spot.at)}</strong> ${spot.text}</span>`;
    return momentRow(heading, spot, commandOf);
  });
}

/** A picture of each floor that has heat, highest first. Where the level has several, each is named. */
export async function mapPicture(title: string, heatmap: Heatmap, backdrop: Backdrop) {
  const pictures = [];
  for (const [floor, pixels] of [...heatmap.floors].sort(([a], [b]) => b - a)) {
    const { name } = backdrop.floors.find(({ number }) => number === floor) ?? {};
    const caption =
      name === `Floor ${floor}` || !name ? `Floor ${floor}` : `Floor ${floor}: ${name}`;
    const isNamed = backdrop.floors.length > 1;
    if (isNamed) pictures.push(html`<p class="muted floor">${caption}</p>`);
    const label = isNamed ? `${title} on floor ${floor}` : title;
    pictures.push(await floorPicture(label, { ...heatmap, floor, pixels }, backdrop));
  }
  return pictures;
}

/** A floor with heat laid on its ground, and a numbered pin over each of its spots. */
async function floorPicture(
  title: string,
  heatmap: Heatmap & { floor: number; pixels: Uint8ClampedArray },
  backdrop: Backdrop,
) {
  const { area, width, height, floor, pixels, spots } = heatmap;
  const tileToScreen = ({ x, y }: Point) => backdrop.tileToScreen({ x, y, floor });
  const png = await encodePng(width, height, Readable.from([pixels]));
  const origin = tileToScreen(area);
  const u = tileToScreen({ x: area.x + area.width / width, y: area.y });
  const v = tileToScreen({ x: area.x, y: area.y + area.height / height });
  const matrix = [
    u.x - origin.x,
    u.y - origin.y,
    v.x - origin.x,
    v.y - origin.y,
    origin.x,
    origin.y,
  ];
  const outline = cornersOf(area).map(tileToScreen);
  const view = backdrop.bounds ?? boundsOf(outline);

  const pins = spots.map(({ at }, index) => {
    if ((at.floor ?? 0) !== floor) return '';
    const { x, y } = tileToScreen(at);
    return html`<g
      class="pin"
      transform="translate(${x} ${y}) scale(${(PIN_SIZE * view.width) / 10})"
    >
      <path d="M0 0-7-12A10 10 0 1 1 7-12Z" /><text y="-15">${index + 1}</text>
    </g>`;
  });
  const ground = backdrop.bounds
    ? html`<use href="#floor${floor}" />`
    : html`<polygon points="${outline.map(({ x, y }) => `${x},${y}`).join(' ')}" />`;
  return html`<svg
    class="map"
    role="img"
    aria-label="${title}"
    viewBox="${view.x} ${view.y} ${view.width} ${view.height}"
  >
    ${ground}
    <image
      class="heat"
      href="data:image/png;base64,${png.toString('base64')}"
      width="${width}"
      height="${height}"
      transform="matrix(${matrix.join(' ')})"
    />
    ${pins.reverse()}
  </svg>`;
}

export async function heatmapCard(
  name: HeatmapName,
  heatmap: Heatmap,
  backdrop: Backdrop,
  commandOf: CommandOf,
) {
  const { title, help, none } = heatmapTexts(name);
  const heading = html`<h3>${title} <span class="muted">${help}</span></h3>`;
  if (heatmap.isEmpty)
    return html`<article class="whole-row">
      ${heading}
      <p class="muted">${none}</p>
    </article>`;
  const legend = html`<div class="legend">
    0 <i style="background:${HEAT_GRADIENT}"></i> ${heatmap.peakText}
  </div>`;
  return html`<article>
    ${heading} ${await mapPicture(title, heatmap, backdrop)} ${heatmap.peakText && legend}
    ${spotRows(heatmap.spots, commandOf)}
  </article>`;
}
