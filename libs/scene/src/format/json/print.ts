import { isRaw } from '../records/codec';
import { TileBlock } from '../tile-data';

export interface JsonStyle {
  /** Empty in a file that is all on one line, like `step`. */
  readonly newline: string;
  readonly step: string;
  readonly colon: string;
}

const PLAIN: JsonStyle = { newline: '\n', step: '  ', colon: ': ' };

/** Members are in Tiled's order, the alphabet's, and each row of tiles has a line. */
export function printJson(value: unknown, indent = '', style = PLAIN): string {
  const { newline, step, colon } = style;
  const inner = indent + step;
  const comma = newline ? ', ' : ',';
  const block = (open: string, lines: string[], close: string) =>
    lines.length === 0
      ? open + close
      : `${open}${newline}${inner}${lines.join(`,${newline}${inner}`)}${newline}${indent}${close}`;

  if (value instanceof TileBlock) {
    const packed = value.storage.encoding === 'base64';
    return packed ? `"${value.base64()}"` : block('[', value.rows(comma), ']');
  }
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item === 'number')) return `[${value.join(comma)}]`;
    const items = value.map((item) => printJson(item, inner, style));
    return block('[', items, ']');
  }
  if (!isRaw(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort()
    .map((key) => JSON.stringify(key) + colon + printJson(value[key], inner, style));
  return block('{', members, '}');
}
