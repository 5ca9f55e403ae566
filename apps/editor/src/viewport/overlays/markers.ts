import type { SceneObject } from '@isorama/scene';

const SIDE_PX = 48;

const icons = new Map<string, HTMLImageElement>();
const markers = new Map<string, OffscreenCanvas>();

/** Takes the node icons from the page, so that a marker has the icon of its row in the tree. */
export async function loadMarkerIcons(holder: Element): Promise<void> {
  await Promise.all(
    [...holder.querySelectorAll<HTMLElement>('[data-node]')].map(async ({ dataset, innerHTML }) => {
      const src = `data:image/svg+xml,${encodeURIComponent(innerHTML)}`;
      const image = Object.assign(new Image(), { src });
      await image.decode();
      icons.set(dataset.node ?? '', image);
    }),
  );
  markers.clear();
}

/** A dark disc with a node's icon, the initial of a game's node, or a dot for a plain point. */
export function markerOf(object: SceneObject, color: string): OffscreenCanvas {
  const { type, scene } = object;
  const initial = type ? undefined : scene.settings.game?.nodeOf(object.class)?.name[0];
  const key = `${type ?? initial} ${color}`;
  const known = markers.get(key);
  if (known) return known;
  const canvas = new OffscreenCanvas(SIDE_PX, SIDE_PX);
  markers.set(key, canvas);
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const disc = (radius: number, fillStyle: string) => {
    context.beginPath();
    context.arc(SIDE_PX / 2, SIDE_PX / 2, radius, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle }).fill();
  };
  const icon = icons.get(type ?? '');
  const radius = icon || initial ? 21 : 13;
  disc(radius + 2, 'rgb(10 12 16 / 55%)');
  disc(radius, color);
  disc(radius - 2.5, '#15181f');
  if (icon) context.drawImage(icon, 11, 11, 26, 26);
  else if (initial) {
    const font = '700 24px "Inter Variable", system-ui, sans-serif';
    Object.assign(context, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
    context.fillText(initial, SIDE_PX / 2, SIDE_PX / 2 + 1);
  } else disc(5, color);
  return canvas;
}
