import type {
  AnimationFrame,
  EmbeddedTileset,
  ExternalTileset,
  TileData,
  TilesetData,
  TilesetEntry,
  WangColor,
  WangSet,
  WangTile,
} from '../../model/types';
import { GID_MASK } from '../../model/gid';
import {
  choice,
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
} from './codec';
import { imageFields, objectLayer } from './layers';
import { classMember, point } from './objects';
import { properties, upgradeProperties } from './properties';

const name = text({ fallback: '', always: 'both' });
const className = text({ fallback: '' });
const tileId = integer(0, GID_MASK, { required: true });
const iconTile = number({ fallback: -1, always: 'both' });
const length = natural({ fallback: 0, always: 'both' });

const frame = record<AnimationFrame>('frame', {
  tileId,
  durationMs: number({ name: 'duration', fallback: 0, always: 'both' }),
});

const tile = record<TileData>(
  'tile',
  {
    id: tileId,
    class: text({ name: 'type', fallback: '' }),
    probability: number({ fallback: 1 }),
    x: natural(),
    y: natural(),
    width: natural(),
    height: natural(),
    ...imageFields,
    collision: { ...objectLayer, name: 'objectgroup' },
    animation: list(frame),
    properties,
  },
  {
    handles: ['class'],
    upgrade: upgradeProperties,
    read: (_, raw) => classMember.read(raw),
    write: classMember.write,
  },
);

const wangColor = record<WangColor>('Wang colour', {
  name,
  class: className,
  color: text({ fallback: '#000000', always: 'both' }),
  tile: iconTile,
  probability: number({ fallback: 1, always: 'both' }),
  properties,
});

const wangSet = record<WangSet>('Wang set', {
  name,
  class: className,
  type: choice(['corner', 'edge', 'mixed']),
  tile: iconTile,
  colors: list(wangColor),
  tiles: list(record<WangTile>('Wang tile', { tileId, wangId: list(natural()) }), {
    name: 'wangtiles',
  }),
  properties,
});

const tilesetFields: Fields<TilesetData> = {
  name,
  class: className,
  tileWidth: length,
  tileHeight: length,
  spacing: natural({ fallback: 0, always: 'json' }),
  margin: natural({ fallback: 0, always: 'json' }),
  tileCount: number(),
  columns: number(),
  objectAlignment: choice(
    [
      'unspecified',
      'topleft',
      'top',
      'topright',
      'left',
      'center',
      'right',
      'bottomleft',
      'bottom',
      'bottomright',
    ],
    { fallback: 'unspecified' },
  ),
  tileRenderSize: choice(['tile', 'grid'], { fallback: 'tile' }),
  fillMode: choice(['stretch', 'preserve-aspect-fit'], { fallback: 'stretch' }),
  tileOffset: point,
  grid: record('grid', {
    orientation: text({ fallback: 'orthogonal', always: 'both' }),
    width: length,
    height: length,
  }),
  ...imageFields,
  tiles: list(tile),
  wangSets: list(wangSet),
  properties,
};

/** Before 1.2, TMJ held tiles, their properties and those properties' types in objects by id. */
function upgrade(original: Raw): Raw {
  const { tileproperties, tilepropertytypes, ...raw } = upgradeProperties(original);
  if (Array.isArray(raw.tiles)) return raw;
  const [tiles, values, types] = [raw.tiles, tileproperties, tilepropertytypes].map((byId) =>
    isRaw(byId) ? byId : {},
  );
  raw.tiles = Object.keys({ ...tiles, ...values }).map((id) => ({
    ...(tiles[id] as Raw),
    ...(isRaw(values[id]) && { properties: values[id], propertytypes: types[id] }),
    id: Number(id),
  }));
  return raw;
}

export const tilesetFile = record<TilesetData>('', tilesetFields, {
  handles: ['type'],
  upgrade,
  write: (_, raw, { format }) => void (format === 'json' && (raw.type = 'tileset')),
});

const firstGid = integer(1, GID_MASK, { required: true });
const embedded = record<EmbeddedTileset>('tileset', { firstGid, ...tilesetFields }, { upgrade });
export const externalTileset = record<ExternalTileset>('tileset', {
  firstGid,
  source: path({ required: true }),
});

export const tilesetEntry: Codec<TilesetEntry> = {
  decode: (raw, reading) =>
    (isRaw(raw) && raw.source ? externalTileset : embedded).decode(raw, reading),
  encode: (entry, writing) =>
    'source' in entry ? externalTileset.encode(entry, writing) : embedded.encode(entry, writing),
};
