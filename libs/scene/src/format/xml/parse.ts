import { codec } from '../codecs';
import { Fault } from '../fault';
import { LIMITS } from '../limits';

/** An element as it stands in a file. Offsets are into the file's text. */
export interface SourceElement {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: SourceElement[];
  text: string;
  /** The `<tile>` children of tile data, which may be millions, kept as their gids alone. */
  gids?: unknown[];
  readonly start: number;
  readonly contentStart: number;
  contentEnd: number;
  end: number;
}

/** Entities are never expanded or fetched, and a file that declares one is refused. */
export function parseXml(text: string, Parser = codec('xml')): SourceElement {
  const parser = new Parser();
  const open: SourceElement[] = [];
  let root: SourceElement | undefined;
  let [nodes, insideTile, finished] = [0, 0, false];
  const fault = (cause: string) =>
    new Fault(`line ${parser.line}, column ${parser.column + 1}: ${cause}`);

  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    throw fault(`broken XML: ${finished ? `the file is cut short (${cause})` : cause}`);
  });
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw fault('XML entities are not allowed');
  });
  parser.on('opentag', ({ name: tag, attributes }) => {
    const parent = open.at(-1);
    if (open.length + insideTile >= LIMITS.nesting) {
      throw fault(`it nests more than ${LIMITS.nesting} deep`);
    }
    if (insideTile > 0) return void insideTile++;
    if (tag === 'tile' && (parent?.tag === 'data' || parent?.tag === 'chunk')) {
      const gid = Number(attributes.gid ?? 0);
      (parent.gids ??= []).push(Number.isNaN(gid) ? attributes.gid : gid);
      return void insideTile++;
    }
    if (++nodes > LIMITS.nodes) throw fault(`it has more than ${LIMITS.nodes} elements`);
    const end = parser.position;
    const start = text.lastIndexOf('<', end - 1);
    const offsets = { start, contentStart: end, contentEnd: end, end };
    const element = { tag, attributes, children: [], text: '', ...offsets };
    parent?.children.push(element);
    root ??= element;
    open.push(element);
  });
  parser.on('closetag', ({ isSelfClosing }) => {
    if (insideTile > 0) return void insideTile--;
    const element = open.pop();
    if (!element || isSelfClosing) return;
    element.end = parser.position;
    element.contentEnd = text.lastIndexOf('<', element.end - 1);
  });
  const addText = (content: string) => {
    const element = open.at(-1);
    if (element && !element.gids && element.children.length === 0) element.text += content;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);

  parser.write(text);
  finished = true;
  parser.close();
  if (!root) throw fault('broken XML: it has no element');
  return root;
}
