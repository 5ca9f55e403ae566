import { toFlag, toNumber } from '@isorama/sim-core/text';
import { parseJson } from '../json/parse';
import { isRaw, type Raw } from '../records/codec';

// An attribute's name has one type wherever Tiled uses it.
const NUMBERS = new Set(
  `id gid firstgid x y width height tilewidth tileheight spacing margin tilecount columns
  nextlayerid nextobjectid compressionlevel hexsidelength skewx skewy parallaxoriginx
  parallaxoriginy opacity offsetx offsety parallaxx parallaxy rotation probability tileid duration
  tile pixelsize`.split(/\s+/),
);
const FLAGS = new Set(
  `infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip
  dflip rotate preferuntransformed`.split(/\s+/),
);

/** Holds the members of a TMJ record that no attribute can, so that they outlive a conversion. */
const JSON_MEMBERS = 'jsonmembers';

export function readAttributes(attributes: Readonly<Record<string, string>>): Raw {
  let raw: Raw = {};
  for (const name in attributes) {
    const text = attributes[name];
    if (NUMBERS.has(name)) raw[name] = text === '' ? undefined : toNumber(text);
    else if (FLAGS.has(name)) raw[name] = toFlag(text);
    else if (name === 'terrain') raw[name] = text.split(',').map((id) => toNumber(id || '-1'));
    else if (name === 'wangid') raw[name] = readWangId(text);
    else if (name === JSON_MEMBERS) raw = { ...readMembers(text), ...raw };
    else raw[name] = text;
  }
  return raw;
}

export function writeAttributes(raw: Raw, except: ReadonlySet<string>): Raw {
  const { version, tiledversion } = raw;
  const attributes: Raw = version ? { version, tiledversion } : {};
  const members: [string, unknown][] = [];
  for (const name in raw) {
    const value = raw[name];
    if (value === undefined || except.has(name)) continue;
    if (Array.isArray(value) && (name === 'terrain' || name === 'wangid')) {
      attributes[name] = value.map((id) => (id < 0 ? '' : id)).join(',');
    } else if (typeof value === 'object' || !/^[a-z][\w.:-]*$/i.test(name)) {
      members.push([name, value]);
    } else {
      attributes[name] = typeof value === 'boolean' && !FLAGS.has(name) ? `${value}` : value;
    }
  }
  if (members.length > 0) attributes[JSON_MEMBERS] = JSON.stringify(Object.fromEntries(members));
  return attributes;
}

/** Before 1.5 it was one hexadecimal number, with the first colour in its lowest digit. */
function readWangId(text: string): unknown[] {
  if (!text.startsWith('0x')) return text.split(',').map(toNumber);
  return Array.from({ length: 8 }, (_, place) => (Number(text) >>> (4 * place)) & 15);
}

function readMembers(text: string): Raw {
  try {
    const members = parseJson(text);
    if (isRaw(members)) return members;
  } catch {
    // Then it is just another attribute that we do not know.
  }
  return { [JSON_MEMBERS]: text };
}
