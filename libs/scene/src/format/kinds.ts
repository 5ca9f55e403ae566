import type { TemplateData, TiledMap, TilesetData } from '../model/types';
import { LIMITS } from './limits';
import {
  choice,
  flag,
  integer,
  isRaw,
  list,
  natural,
  number,
  record,
  text,
  type Codec,
  type Raw,
} from './records/codec';
import { checkArea, layer, side } from './records/layers';
import { mapObject } from './records/objects';
import { properties, upgradeProperties } from './records/properties';
import { externalTileset, tilesetEntry, tilesetFile } from './records/tilesets';

/** One of the kinds of Tiled file. Its name is its root element, or its `type` in JSON. */
export interface Kind<T> extends Codec<T> {
  readonly name: 'map' | 'tileset' | 'template' | 'world' | 'project' | 'text';
}

const tileSide = integer(1, LIMITS.side, { required: true });
const firstId = natural({ fallback: 1, always: 'both' });

export const MAP: Kind<TiledMap> = {
  name: 'map',
  ...record<TiledMap>(
    '',
    {
      class: text({ fallback: '' }),
      orientation: choice(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'], {
        required: true,
      }),
      renderOrder: choice(['right-down', 'right-up', 'left-down', 'left-up'], {
        fallback: 'right-down',
        always: 'both',
      }),
      width: side,
      height: side,
      tileWidth: tileSide,
      tileHeight: tileSide,
      infinite: flag({ fallback: false, always: 'both' }),
      hexSideLength: number(),
      staggerAxis: choice(['x', 'y']),
      staggerIndex: choice(['odd', 'even']),
      skewX: number({ fallback: 0 }),
      skewY: number({ fallback: 0 }),
      parallaxOriginX: number({ fallback: 0 }),
      parallaxOriginY: number({ fallback: 0 }),
      backgroundColor: text(),
      nextLayerId: firstId,
      nextObjectId: firstId,
      tilesets: list(tilesetEntry, { always: 'json' }),
      layers: list(layer, { always: 'json' }),
      properties,
    },
    {
      handles: ['type'],
      upgrade: upgradeProperties,
      read: (map) => void (map.infinite || checkArea(map)),
      write(_, raw, { format, rebase }) {
        if (format === 'json') raw.type = 'map';
        const settings = raw.editorsettings;
        if (isRaw(settings) && isRaw(settings.export) && settings.export.target) {
          const target = rebase(`${settings.export.target}`);
          raw.editorsettings = { ...settings, export: { ...settings.export, target } };
        }
      },
    },
  ),
};

export const TILESET: Kind<TilesetData> = { name: 'tileset', ...tilesetFile };

export const TEMPLATE: Kind<TemplateData> = {
  name: 'template',
  ...record<TemplateData>(
    '',
    { tileset: externalTileset, object: { ...mapObject, required: true } },
    {
      handles: ['type'],
      write(_, raw, { format }) {
        if (format === 'json') raw.type = 'template';
        raw.object = { ...(raw.object as Raw), x: undefined, y: undefined };
      },
    },
  ),
};
