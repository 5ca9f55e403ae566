import { TILE_WIDTH } from '../render/camera';
import { Picture } from '../render/picture';
import type { Sheet } from './sheet';

/** One action in one direction. */
export interface Clip {
  action: string;
  direction?: string;
  /** A mask is the grey picture of the parts that take a team's colour. */
  frames: { base: Picture; mask?: Picture }[];
  durationMs?: number;
}

const property = (name: string, type: string, value: unknown) =>
  value === undefined ? [] : [{ name, type, value }];

/** Lays each row's clips out side by side, in cells that fit every frame, as a look's tileset. */
export function lookSheet(name: string, rows: Clip[][]): Sheet {
  const frames = rows.flat().flatMap((clip) => clip.frames);
  const pictures = frames.flatMap(({ base, mask }) => (mask?.width ? [base, mask] : [base]));
  const furthest = (measure: (picture: Picture) => number) => Math.max(...pictures.map(measure));
  const [footX, footY] = [furthest(({ left }) => -left), furthest(({ top }) => -top)];
  const width = footX + furthest((picture) => picture.left + picture.width);
  const height = footY + furthest((picture) => picture.top + picture.height);
  const columns = Math.max(...rows.map((row) => row.flatMap((clip) => clip.frames).length));
  const [image, tinted] = [0, 1].map(() => new Picture(columns * width, rows.length * height));

  const tiles = rows.flatMap((clips, row) => {
    let column = 0;
    return clips.map(({ action, direction, frames, durationMs: duration = 100 }) => {
      const ids = frames.map(({ base, mask }) => {
        const [x, y] = [column * width + footX, row * height + footY];
        image.paste(base, x, y);
        if (mask) tinted.paste(mask, x, y);
        return row * columns + column++;
      });
      return {
        id: ids[0],
        animation: ids.length > 1 ? ids.map((tileid) => ({ tileid, duration })) : undefined,
        properties: [
          ...property('action', 'string', action),
          ...property('direction', 'string', direction),
        ],
      };
    });
  });

  const mask = pictures.length > frames.length ? tinted : undefined;
  const data = {
    ...{ type: 'tileset', version: '1.8', name, image: `${name}.png` },
    ...{ imagewidth: image.width, imageheight: image.height, tilewidth: width, tileheight: height },
    ...{ margin: 0, spacing: 0, columns, tilecount: rows.length * columns },
    properties: [
      ...property('footX', 'float', footX),
      ...property('footY', 'float', footY),
      ...property('gridWidth', 'float', TILE_WIDTH),
      ...property('smooth', 'bool', true),
      ...property('tintMask', 'file', mask && `${name}-tint.png`),
    ],
    tiles,
  };
  return { image, mask, paletteSize: 256, index: JSON.stringify(data, null, 1) };
}
