import { toFlag, toNumber } from '@isorama/sim-core/text';
import { embeddedImage, embeddedParts } from '../../model/embedded-image';
import { isRaw, type Raw } from '../records/codec';
import { classOf, membersOf } from '../records/properties';
import type { TileBlock } from '../tile-data';
import { readAttributes, writeAttributes } from './attributes';
import { parseXml, type SourceElement } from './parse';
import type { Element } from './print';

// How TMX's elements correspond to TMJ's members, in both directions.

interface Rule {
  readonly tags: readonly string[];
  readonly members: readonly string[];
  read(child: SourceElement, parent: Raw, source: string): void;
  write(parent: Raw): Element[];
}

/** Holds the elements that no rule knows, as text, so that they outlive a conversion. */
const XML_ELEMENTS = 'xmlelements';

const element = (tag: string, attributes: Raw = {}, children: Element[] = []): Element => ({
  tag,
  attributes,
  children,
});
const itemsOf = (value: unknown): Raw[] => (Array.isArray(value) ? value.filter(isRaw) : []);
const tagged = (parent: SourceElement, tag: string) =>
  parent.children.filter((child) => child.tag === tag);

function append(parent: Raw, member: string, ...items: unknown[]) {
  const list = Array.isArray(parent[member]) ? parent[member] : (parent[member] = []);
  list.push(...items);
}

const one = (tag: string): Rule => ({
  tags: [tag],
  members: [tag],
  read: (child, parent, source) => void (parent[tag] = fromElement(child, source)),
  write: (parent) => (isRaw(parent[tag]) ? [toElement(tag, parent[tag])] : []),
});

const many = (tag: string, member: string): Rule => ({
  tags: [tag],
  members: [member],
  read: (child, parent, source) => append(parent, member, fromElement(child, source)),
  write: (parent) => itemsOf(parent[member]).map((item) => toElement(tag, item)),
});

function wrapped(wrapper: string, inner: Rule): Rule {
  return {
    tags: [wrapper],
    members: inner.members,
    read(child, parent, source) {
      for (const item of tagged(child, inner.tags[0])) inner.read(item, parent, source);
    },
    write(parent) {
      const children = inner.write(parent);
      return children.length > 0 ? [element(wrapper, {}, children)] : [];
    },
  };
}

const marker = (tag: string): Rule => ({
  tags: [tag],
  members: [tag],
  read: (_, parent) => void (parent[tag] = true),
  write: (parent) => (parent[tag] ? [element(tag)] : []),
});

const outline = (tag: string): Rule => ({
  tags: [tag],
  members: [tag],
  read({ attributes }, parent) {
    const pairs = attributes.points?.match(/\S+/g) ?? [];
    parent[tag] = pairs.map((pair) => pair.split(',').map(toNumber)).map(([x, y]) => ({ x, y }));
  },
  write(parent) {
    const points = itemsOf(parent[tag]).map(({ x, y }) => `${x},${y}`);
    return parent[tag] ? [element(tag, { points: points.join(' ') })] : [];
  },
});

const LAYER_TAGS = ['layer', 'objectgroup', 'imagelayer', 'group'];
export const isLayerTag = (tag: string) => LAYER_TAGS.includes(tag);

const layers: Rule = {
  tags: LAYER_TAGS,
  members: ['layers'],
  read(child, parent, source) {
    const type = child.tag === 'layer' ? 'tilelayer' : child.tag;
    const layer = Object.assign(fromElement(child, source), { type });
    // Before 0.15, an image layer's x and y were its offset.
    if (type === 'imagelayer' && layer.offsetx === undefined && (layer.x || layer.y)) {
      Object.assign(layer, { offsetx: layer.x, offsety: layer.offsety ?? layer.y });
    }
    append(parent, 'layers', layer);
  },
  write: (parent) =>
    itemsOf(parent.layers).map((layer) =>
      toElement(layer.type === 'tilelayer' ? 'layer' : `${layer.type}`, layer),
    ),
};

const image: Rule = {
  tags: ['image'],
  members: ['image', 'imagewidth', 'imageheight', 'transparentcolor'],
  read(child, parent, text) {
    const { source, width, height, trans } = readAttributes(child.attributes);
    const data = tagged(child, 'data').find(({ attributes }) => attributes.encoding === 'base64');
    const embedded = !source && data && embeddedImage(child.attributes.format, data.text);
    if (!embedded && child.children.length > 0)
      append(parent, XML_ELEMENTS, text.slice(child.start, child.end));
    if (!embedded && source === undefined) return;
    Object.assign(parent, { image: embedded || source, imagewidth: width, imageheight: height });
    if (trans) parent.transparentcolor = `${trans}`.replace(/^#?/, '#');
  },
  write({ image: source, imagewidth: width, imageheight: height, transparentcolor }) {
    if (source === undefined) return [];
    const trans = transparentcolor && `${transparentcolor}`.replace('#', '');
    const embedded = embeddedParts(`${source}`);
    if (!embedded) return [element('image', { source, trans, width, height })];
    const data = { ...element('data', { encoding: 'base64' }), text: embedded.base64 };
    return [element('image', { format: embedded.format, trans, width, height }, [data])];
  },
};

const data: Rule = {
  tags: ['data'],
  members: ['data', 'chunks', 'encoding', 'compression'],
  read(child, parent) {
    const contentOf = ({ gids, text }: SourceElement) => gids ?? text.trim();
    parent.encoding = child.attributes.encoding || 'xml';
    parent.compression = child.attributes.compression;
    parent.data = contentOf(child);
    parent.chunks = tagged(child, 'chunk').map((chunk) => ({
      ...readAttributes(chunk.attributes),
      data: contentOf(chunk),
    }));
  },
  write({ encoding, compression, data, chunks }) {
    const attributes = encoding === 'xml' ? {} : { encoding, compression };
    const parts = itemsOf(chunks).map(({ data, ...area }) => ({
      ...element('chunk', writeAttributes(area, new Set())),
      tiles: data as TileBlock,
    }));
    return [{ ...element('data', attributes, parts), tiles: data as TileBlock | undefined }];
  },
};

const textRule: Rule = {
  ...one('text'),
  read: (child, parent) =>
    void (parent.text = { ...readAttributes(child.attributes), text: child.text }),
  write({ text: raw }) {
    if (!isRaw(raw)) return [];
    return [{ ...element('text', writeAttributes(raw, new Set(['text']))), text: `${raw.text}` }];
  },
};

function readProperty(child: SourceElement): Raw {
  const { value = child.text, ...attributes } = child.attributes;
  const raw = { type: 'string', ...readAttributes(attributes) };
  switch (raw.type) {
    case 'class': {
      const members = tagged(child, 'properties').flatMap((list) => tagged(list, 'property'));
      return { ...raw, ...classOf(members.map(readProperty)) };
    }
    case 'list':
      return { ...raw, value: tagged(child, 'item').map(readProperty) };
    case 'int':
    case 'float':
    case 'object':
      return { ...raw, value: toNumber(value) };
    default:
      return { ...raw, value: raw.type === 'bool' ? toFlag(value) : value };
  }
}

function writeProperty(tag: string, raw: Raw): Element {
  const attributes = writeAttributes(raw, new Set(['value', 'membertypes']));
  if (attributes.type === 'string') delete attributes.type;
  if (raw.type === 'class') {
    return element(tag, attributes, properties.write({ properties: membersOf(raw) }));
  }
  if (raw.type === 'list') {
    const items = itemsOf(raw.value).map((item) => writeProperty('item', item));
    return element(tag, attributes, items);
  }
  const value = typeof raw.value === 'object' ? JSON.stringify(raw.value) : `${raw.value}`;
  if (value.includes('\n')) return { ...element(tag, attributes), text: value };
  return element(tag, { ...attributes, value });
}

const properties = wrapped('properties', {
  tags: ['property'],
  members: ['properties'],
  read: (child, parent) => append(parent, 'properties', readProperty(child)),
  write: (parent) => itemsOf(parent.properties).map((item) => writeProperty('property', item)),
});

/** By element, in the order in which Tiled writes them. */
const RULES = new Map<string, readonly Rule[]>(
  Object.entries({
    map: [one('editorsettings'), properties, many('tileset', 'tilesets'), layers],
    editorsettings: [one('chunksize'), one('export')],
    template: [one('tileset'), one('object')],
    tileset: [
      one('tileoffset'),
      one('grid'),
      one('transformations'),
      properties,
      image,
      wrapped('terraintypes', many('terrain', 'terrains')),
      many('tile', 'tiles'),
      wrapped('wangsets', many('wangset', 'wangsets')),
    ],
    terrain: [properties],
    tile: [properties, image, one('objectgroup'), wrapped('animation', many('frame', 'animation'))],
    wangset: [
      many('wangcolor', 'colors'),
      many('wangedgecolor', 'edgecolors'),
      many('wangcornercolor', 'cornercolors'),
      many('wangtile', 'wangtiles'),
      properties,
    ],
    wangcolor: [properties],
    layer: [properties, data],
    objectgroup: [properties, many('object', 'objects')],
    imagelayer: [image, properties],
    group: [properties, layers],
    object: [
      properties,
      ...['ellipse', 'capsule', 'point'].map(marker),
      ...['polygon', 'polyline'].map(outline),
      textRule,
    ],
  }),
);

export function fromElement(parent: SourceElement, source: string): Raw {
  const raw = readAttributes(parent.attributes);
  const rules = RULES.get(parent.tag) ?? [];
  for (const child of parent.children) {
    const rule = rules.find(({ tags }) => tags.includes(child.tag));
    if (rule) rule.read(child, raw, source);
    else append(raw, XML_ELEMENTS, source.slice(child.start, child.end));
  }
  return raw;
}

const notAttributes = new Map<string, ReadonlySet<string>>();

export function toElement(tag: string, raw: Raw): Element {
  const rules = RULES.get(tag) ?? [];
  let except = notAttributes.get(tag);
  if (!except) {
    const members = rules.flatMap((rule) => rule.members);
    except = new Set([...members, XML_ELEMENTS, isLayerTag(tag) ? 'type' : '']);
    notAttributes.set(tag, except);
  }
  const verbatim = Array.isArray(raw[XML_ELEMENTS]) ? raw[XML_ELEMENTS].map(String) : undefined;
  // Text from a JSON file must not be able to break the XML around it.
  verbatim?.forEach((text) => parseXml(text));
  const children = rules.flatMap((rule) => rule.write(raw));
  return { tag, attributes: writeAttributes(raw, except), children, verbatim };
}
