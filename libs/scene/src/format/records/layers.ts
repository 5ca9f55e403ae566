import { quote } from '@isorama/sim-core/text';
import { CellStore, MAX_COORDINATE, storedCells } from '../../model/cells';
import type { Rect, Size } from '../../model/plane';
import { unionOf } from '../../model/tree';
import type {
  GroupLayer,
  HasImage,
  ImageLayer,
  Layer,
  LayerBase,
  ObjectLayer,
  TileLayer,
} from '../../model/types';
import { Fault, within } from '../fault';
import { LIMITS } from '../limits';
import { decodeGids, TileBlock } from '../tile-data';
import {
  choice,
  flag,
  integer,
  isRaw,
  list,
  natural,
  number,
  path,
  record,
  text,
  type Codec,
  type Fields,
  type Raw,
  type Reading,
  type Writing,
} from './codec';
import { mapObject } from './objects';
import { properties, upgradeProperties } from './properties';

export const imageFields: Fields<HasImage> = {
  image: path(),
  imageWidth: number(),
  imageHeight: number(),
  transparentColor: text(),
};

const identity: Fields<LayerBase> = {
  id: natural({ fallback: 0 }),
  name: text({ fallback: '', always: 'json' }),
  class: text({ fallback: '' }),
};

const appearance: Fields<LayerBase> = {
  visible: flag({ fallback: true, always: 'json' }),
  locked: flag({ fallback: false }),
  opacity: number({ fallback: 1, always: 'json' }),
  tintColor: text(),
  offsetX: number({ fallback: 0 }),
  offsetY: number({ fallback: 0 }),
  parallaxX: number({ fallback: 1 }),
  parallaxY: number({ fallback: 1 }),
  blendMode: text({ name: 'mode', fallback: 'normal' }),
  properties,
};

function layerRecord<T extends Layer>(
  type: T['type'],
  fields: Fields<T>,
  { write, ...steps }: NonNullable<Parameters<typeof record<T>>[2]> = {},
): Codec<T> {
  const all = { type: text({ fallback: type, always: 'both' }), ...identity, ...fields };
  return record<T>('layer', { ...all, ...appearance } as Fields<T>, {
    ...steps,
    upgrade(original) {
      const { x, y, ...raw } = upgradeProperties(original);
      return x || y ? { ...raw, x, y } : raw;
    },
    write(layer, raw, writing) {
      if (writing.format === 'json') Object.assign(raw, { x: 0, y: 0, ...raw });
      // Tiled ignores an image layer's offsety unless it has an offsetx too.
      const { offsetX: offsetx, offsetY: offsety } = layer;
      delete raw.offsety;
      if (offsetx || offsety) Object.assign(raw, { offsetx, offsety });
      write?.(layer, raw, writing);
    },
  });
}

export const side = integer(0, LIMITS.side, { required: true });
const coordinate = integer(-MAX_COORDINATE, MAX_COORDINATE - 1, { required: true });
const chunkArea = record<Rect>(
  'chunk',
  { x: coordinate, y: coordinate, width: side, height: side },
  { handles: ['data'] },
);

export function checkArea({ width, height }: Size): void {
  if (width * height > LIMITS.layerCells) {
    throw new Fault(`${width}×${height} cells are more than the limit of ${LIMITS.layerCells}`);
  }
}

const tileLayer = layerRecord<TileLayer>(
  'tilelayer',
  {
    width: { ...side, required: false, fallback: 0, always: 'both' },
    height: { ...side, required: false, fallback: 0, always: 'both' },
    encoding: choice(['csv', 'base64', 'xml'], { fallback: 'csv', always: 'xml' }),
    compression: choice(['', 'zlib', 'gzip', 'zstd'], { fallback: '' }),
  },
  { handles: ['data', 'chunks', 'startx', 'starty'], read: readCells, write: writeCells },
);

function readCells(layer: TileLayer, raw: Raw, reading: Reading): Partial<TileLayer> {
  const cells = new CellStore();
  const queue = (area: Rect, data: unknown, place: string) => {
    checkArea(area);
    const decode = () => cells.write(area, decodeGids(data, layer, area.width * area.height));
    reading.cells += storedCells(area);
    reading.pending.push(() => within(() => `layer ${quote(layer.name)}${place}`, decode));
  };
  const { data, chunks } = raw;
  if (Array.isArray(data) ? data.length > 0 : data) {
    queue({ x: 0, y: 0, width: layer.width, height: layer.height }, data, '');
    return { cells };
  }
  if (!reading.infinite) {
    checkArea(layer);
    reading.cells += storedCells(layer);
  }
  const fileChunks = list(chunkArea).decode(chunks ?? [], reading);
  fileChunks.forEach((area, i) => {
    queue(area, (chunks as Raw[])[i].data, `, chunk ${area.x},${area.y}`);
  });
  return reading.infinite || fileChunks.length > 0 ? { cells, fileChunks } : { cells };
}

function writeCells(layer: TileLayer, raw: Raw, writing: Writing) {
  const { cells, encoding, compression, width, height } = layer;
  const block = (area: Rect) =>
    new TileBlock(cells.read(area), area.width, { encoding, compression });
  if (writing.format === 'json' && encoding === 'xml') raw.encoding = undefined;
  const whole = { x: 0, y: 0, width, height };
  const around = writing.infinite ? unionOf(cells.bounds(), whole) : whole;
  if (!layer.fileChunks && around.width === width && around.height === height) {
    raw.data = block(whole);
    return;
  }
  const areas = chunksFor(layer);
  raw.chunks = areas.map((area) => ({
    ...(chunkArea.encode(area, writing) as Raw),
    data: block(area),
  }));
  if (writing.format === 'json' && writing.infinite) {
    const { x, y, ...size } = areas.reduce(unionOf, areas[0] ?? { ...whole, width: 0, height: 0 });
    Object.assign(raw, { startx: x, starty: y, ...size });
  }
}

/** The file's own chunks, then one for each part of the lattice with a tile that they leave out. */
function chunksFor({ cells, fileChunks = [] }: TileLayer): Rect[] {
  const covered = new CellStore();
  for (const area of fileChunks) {
    covered.write(area, new Uint32Array(area.width * area.height).fill(1));
  }
  const [width, height] = [fileChunks[0]?.width || 16, fileChunks[0]?.height || 16];
  const added = new Map<string, Rect>();
  cells.forEach((x, y) => {
    if (covered.get(x, y)) return;
    const area = { x: Math.floor(x / width) * width, y: Math.floor(y / height) * height };
    added.set(`${area.x},${area.y}`, { ...area, width, height });
  });
  return [...fileChunks, ...[...added.values()].sort((a, b) => a.y - b.y || a.x - b.x)];
}

export const objectLayer = layerRecord<ObjectLayer>('objectgroup', {
  color: text(),
  drawOrder: choice(['topdown', 'index'], { fallback: 'topdown', always: 'json' }),
  objects: list(mapObject, { always: 'json' }),
});

const imageLayer = layerRecord<ImageLayer>('imagelayer', {
  ...imageFields,
  repeatX: flag({ fallback: false }),
  repeatY: flag({ fallback: false }),
});

export const layer: Codec<Layer> = {
  decode(raw, reading) {
    const type = isRaw(raw) ? raw.type : raw;
    if (typeof type !== 'string' || !Object.hasOwn(LAYERS, type)) {
      throw new Fault(`a layer's type must be ${Object.keys(LAYERS).join(', ')}: ${quote(type)}`);
    }
    if (type === 'group' && ++reading.groupDepth > LIMITS.groupDepth) {
      throw new Fault(`groups nest more than ${LIMITS.groupDepth} deep`);
    }
    const decoded = LAYERS[type as Layer['type']].decode(raw, reading);
    if (type === 'group') reading.groupDepth--;
    return decoded;
  },
  encode: (value, writing) => LAYERS[value.type].encode(value, writing),
};

const LAYERS: Record<Layer['type'], Codec<Layer>> = {
  tilelayer: tileLayer,
  objectgroup: objectLayer,
  imagelayer: imageLayer,
  group: layerRecord<GroupLayer>('group', { layers: list(layer, { always: 'json' }) }),
};
