import { quote } from '@isorama/sim-core/text';
import { Fault } from '../fault';
import type { TileBlock } from '../tile-data';

/** An element to be written. */
export interface Element {
  readonly tag: string;
  readonly attributes: Record<string, unknown>;
  readonly children: readonly Element[];
  readonly text?: string;
  readonly tiles?: TileBlock;
  /** Elements that Isorama does not know, as they were written. */
  readonly verbatim?: readonly string[];
}

export interface XmlStyle {
  readonly newline: string;
  readonly step: string;
  readonly emptyEnd: string;
}

const TILED: XmlStyle = { newline: '\n', step: ' ', emptyEnd: '/>' };

export function printXml(root: Element): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${printElement(root, '', TILED)}\n`;
}

export function printElement(element: Element, indent: string, style: XmlStyle): string {
  let start = `<${element.tag}`;
  for (const [name, value] of Object.entries(element.attributes)) {
    if (value !== undefined) start += ` ${name}=${printValue(value)}`;
  }
  const content = printContent(element, indent, style);
  return content ? `${start}>${content}</${element.tag}>` : start + style.emptyEnd;
}

export function printContent(element: Element, indent: string, style: XmlStyle): string {
  const { tiles, text, children, verbatim = [] } = element;
  const { newline, step } = style;
  const block = (lines: string[]) =>
    lines.length > 0
      ? newline + indent + step + lines.join(newline + indent + step) + newline + indent
      : '';
  switch (tiles?.storage.encoding) {
    case 'csv':
      return newline + tiles.rows(',').join(`,${newline}`) + newline;
    case 'base64':
      return block([tiles.base64()]);
    case 'xml':
      return block(Array.from(tiles.gids, (gid) => printTile(gid, style)));
  }
  if (text) return escape(text, /[&<>\r]/g).replaceAll('\n', newline);
  return block([...children.map((one) => printElement(one, indent + step, style)), ...verbatim]);
}

export const printTile = (gid: number, { emptyEnd }: XmlStyle) =>
  gid ? `<tile gid="${gid}"${emptyEnd}` : `<tile${emptyEnd}`;

export function printValue(value: unknown): string {
  if (typeof value !== 'string') return `"${Number(value)}"`;
  return `"${escape(value, /[&<>"\t\n\r]/g)}"`;
}

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

function escape(text: string, special: RegExp): string {
  if (NOT_XML.test(text)) throw new Fault(`XML cannot hold a control character: ${quote(text)}`);
  return text.replace(special, (found) => `&${ENTITIES[found] ?? `#${found.charCodeAt(0)}`};`);
}
