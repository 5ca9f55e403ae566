import type { Point } from '../../model/plane';
import type { MapObject, Shape, TextData } from '../../model/types';
import {
  choice,
  flag,
  integer,
  list,
  natural,
  number,
  path,
  record,
  text,
  type Raw,
} from './codec';
import { properties, upgradeProperties } from './properties';

const zero = number({ fallback: 0, always: 'both' });
export const point = record<Point>('point', { x: zero, y: zero });
const points = list(point);

const textData = record<TextData>('text', {
  text: text({ fallback: '', always: 'both' }),
  fontFamily: text({ fallback: 'sans-serif' }),
  pixelSize: number({ fallback: 16 }),
  wrap: flag({ fallback: false }),
  color: text({ fallback: '#000000' }),
  bold: flag({ fallback: false }),
  italic: flag({ fallback: false }),
  underline: flag({ fallback: false }),
  strikeout: flag({ fallback: false }),
  kerning: flag({ fallback: true }),
  hAlign: choice(['left', 'center', 'right', 'justify'], { fallback: 'left' }),
  vAlign: choice(['top', 'center', 'bottom'], { fallback: 'top' }),
});

/** Tiled 1.9 alone wrote an object's or a tile's class as `class`, which 1.8 drops. */
export const classMember = {
  read: (raw: Raw) => (raw.class && !raw.type ? { class: `${raw.class}`, from19: true } : {}),
  write({ from19 }: { from19?: boolean }, raw: Raw) {
    if (from19) [raw.class, raw.type] = [raw.type, undefined];
  },
};

const FLAG_SHAPES = ['ellipse', 'capsule', 'point'] as const;
const POINT_SHAPES = ['polygon', 'polyline'] as const;
/** What TMJ always writes and TMX never does. On a template's instance, each is an override. */
const DEFAULTS = Object.entries({ width: 0, height: 0, rotation: 0, visible: true });
const UNNAMED = Object.entries({ name: '', type: '' });

export const mapObject = record<MapObject>(
  'object',
  {
    id: natural({ fallback: 0 }),
    template: path(),
    name: text(),
    class: text({ name: 'type' }),
    gid: { ...integer(-(2 ** 31), 2 ** 32 - 1), encode: (gid) => gid || undefined },
    x: zero,
    y: zero,
    width: number(),
    height: number(),
    rotation: number(),
    opacity: number(),
    visible: flag(),
    text: textData,
    properties,
  },
  {
    handles: ['class', ...FLAG_SHAPES, ...POINT_SHAPES],
    upgrade(original) {
      const raw = { ...upgradeProperties(original) };
      for (const [name, value] of raw.template ? UNNAMED : [...UNNAMED, ...DEFAULTS]) {
        if (raw[name] === value) raw[name] = undefined;
      }
      return raw;
    },
    read({ gid }, raw, reading) {
      const path = POINT_SHAPES.find((name) => raw[name]);
      const shape: Shape | undefined =
        path ?? (raw.text ? 'text' : FLAG_SHAPES.find((name) => raw[name]));
      return {
        ...classMember.read(raw),
        ...(gid && { gid: gid >>> 0 }),
        ...(shape && { shape }),
        ...(path && { points: points.decode(raw[path], reading) }),
      };
    },
    write(object, raw, writing) {
      const { shape } = object;
      if (shape === 'polygon' || shape === 'polyline') {
        raw[shape] = points.encode(object.points ?? [], writing);
      } else if (shape && shape !== 'text' && shape !== 'rectangle') raw[shape] = true;
      // Tiled gives a tile object with no size its tile's in TMX, but not in TMJ.
      if (object.gid && !object.template && writing.format === 'json') {
        const size = writing.tileSize?.(object.gid);
        raw.width ||= size?.width;
        raw.height ||= size?.height;
      }
      for (const [name, value] of object.template ? [] : [...UNNAMED, ...DEFAULTS]) {
        if (writing.format === 'json') raw[name] ??= value;
        else if (raw[name] === value) raw[name] = undefined;
      }
      classMember.write(object, raw);
    },
  },
);
